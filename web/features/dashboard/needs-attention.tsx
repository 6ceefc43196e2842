import { Flex, Grid, Square } from '@chakra-ui/react';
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
import { RowLink } from './row-link.tsx';
import type { Summary } from './summary.ts';

type Matter = Summary['matters'][number];

const LOOKS: Record<Matter['kind'], [LucideIcon, palette: string]> = {
  payments_to_verify: [Banknote, 'sun'],
  overdue_invoices: [ClockAlert, 'red'],
  suppliers_to_pay: [Building2, 'sun'],
  tax_due: [Landmark, 'red'],
  follow_ups: [PhoneCall, 'brand'],
  expiring_quotes: [Hourglass, 'sun'],
  unbilled_bookings: [ReceiptText, 'blue'],
  draft_invoices: [FilePen, 'gray'],
  month_to_close: [BookLock, 'brand'],
};

function Mark({ kind }: Pick<Matter, 'kind'>): ReactNode {
  const [Icon, palette] = LOOKS[kind];
  return (
    <Square
      size="9"
      borderRadius="l2"
      colorPalette={palette}
      bg="colorPalette.subtle"
      color="colorPalette.fg"
    >
      <Icon size={16} />
    </Square>
  );
}

export function NeedsAttention({ matters }: { matters: Matter[] }): ReactNode {
  return (
    <Section title="Needs you today">
      <Card>
        {matters.length > 0 ? (
          <Grid as="ul" p="1.5" templateColumns={{ md: 'repeat(2, 1fr)', xl: 'repeat(3, 1fr)' }}>
            {matters.map(({ kind, title, detail, to }) => (
              <RowLink key={kind} to={to} mark={<Mark kind={kind} />} title={title} detail={detail} />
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
