import { Square } from '@chakra-ui/react';
import { Banknote, ClockAlert, FilePen, FileText, PhoneCall, ReceiptText } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatMoney } from '#shared/currency.ts';
import { plural } from '#shared/text.ts';
import { present } from '#web/ui/action.tsx';
import { Section } from '#web/ui/page.tsx';
import { Panel } from './panel.tsx';
import type { Summary } from './summary.ts';

export function NeedsAttention({ summary: { sales, money } }: { summary: Summary }): ReactNode {
  const matters = present([
    sales && {
      count: sales.followUpsDue,
      noun: 'due follow-up',
      detail: 'Clients to call today',
      Icon: PhoneCall,
      palette: 'brand',
      to: '/clients?list=follow_up_due',
    },
    money && {
      count: money.overdueInvoices.count,
      noun: 'overdue invoice',
      detail: `${formatMoney(money.overdueInvoices.balance)} is past its due date`,
      Icon: ClockAlert,
      palette: 'red',
      to: '/invoices?status=overdue',
    },
    money && {
      count: money.paymentsToVerify,
      noun: 'unverified payment',
      detail: 'Not in the books until checked',
      Icon: Banknote,
      palette: 'sun',
      to: '/payments?status=awaiting_verification',
    },
    sales && {
      count: sales.unbilledBookings,
      noun: 'unbilled booking',
      detail: 'Sold, and not yet invoiced',
      Icon: ReceiptText,
      palette: 'sun',
      to: '/bookings?view=unbilled',
    },
    money && {
      count: money.draftInvoices,
      noun: 'draft invoice',
      detail: 'Written, and not yet issued',
      Icon: FilePen,
      palette: 'gray',
      to: '/invoices?status=draft',
    },
    sales && {
      count: sales.openQuotes.count,
      noun: 'open quote',
      detail: 'Waiting for the client’s answer',
      Icon: FileText,
      palette: 'blue',
      to: '/quotes?status=open',
    },
  ]);

  const rows = matters
    .filter(({ count }) => count > 0)
    .map(({ count, noun, detail, Icon, palette, to }) => ({
      to,
      detail,
      title: plural(count, noun),
      mark: (
        <Square
          size="9"
          borderRadius="l2"
          colorPalette={palette}
          bg="colorPalette.subtle"
          color="colorPalette.fg"
        >
          <Icon size={16} />
        </Square>
      ),
    }));

  return (
    <Section title="Needs attention">
      <Panel rows={rows} whenEmpty="Nothing is waiting for you." />
    </Section>
  );
}
