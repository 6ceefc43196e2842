import { Flex, Grid } from '@chakra-ui/react';
import {
  Banknote,
  BookLock,
  Building2,
  CircleCheck,
  ClockAlert,
  FilePen,
  Hourglass,
  Landmark,
  type LucideIcon,
  PhoneCall,
  ReceiptText,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { Section } from '#web/ui/page.tsx';
import { Card } from './card.tsx';
import { Mark, RowLink } from './row-link.tsx';
import type { Summary } from './summary.ts';

type Matter = Summary['matters'][number];

const LOOKS: Record<Matter['kind'], { icon: LucideIcon; palette: string }> = {
  payments_to_verify: { icon: Banknote, palette: 'sun' },
  overdue_invoices: { icon: ClockAlert, palette: 'red' },
  suppliers_to_pay: { icon: Building2, palette: 'sun' },
  tax_due: { icon: Landmark, palette: 'red' },
  follow_ups: { icon: PhoneCall, palette: 'brand' },
  expiring_quotes: { icon: Hourglass, palette: 'sun' },
  unbilled_bookings: { icon: ReceiptText, palette: 'blue' },
  draft_invoices: { icon: FilePen, palette: 'gray' },
  month_to_close: { icon: BookLock, palette: 'brand' },
};

export function NeedsAttention({ matters }: { matters: Matter[] }): ReactNode {
  return (
    <Section title="Needs you today">
      <Card>
        {matters.length > 0 ? (
          <Grid as="ul" p="1.5" templateColumns={{ md: 'repeat(2, 1fr)', xl: 'repeat(3, 1fr)' }}>
            {matters.map(({ kind, title, detail, to }) => (
              <RowLink key={kind} to={to} mark={<Mark {...LOOKS[kind]} />} title={title} detail={detail} />
            ))}
          </Grid>
        ) : (
          <Flex p="4" gap="2.5" align="center" color="fg.muted" _icon={{ color: 'fg.success' }}>
            <CircleCheck size={18} />
            Nothing is waiting for you.
          </Flex>
        )}
      </Card>
    </Section>
  );
}
