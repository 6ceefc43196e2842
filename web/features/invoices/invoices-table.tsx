import type { ReactNode } from 'react';
import { linkTo } from '#shared/links.ts';
import { MoneyText } from '#web/ui/money-text.tsx';
import { Section } from '#web/ui/page.tsx';
import { SimpleTable } from '#web/ui/simple-table.tsx';
import { TextLink } from '#web/ui/text-link.tsx';
import { InvoiceStatus, type InvoiceSummary, nextDueDay } from './invoice-labels.tsx';

export function InvoicesTable({
  invoices,
  title = 'Invoices',
}: {
  title?: string;
  invoices: InvoiceSummary[];
}): ReactNode {
  if (invoices.length === 0) return null;
  return (
    <Section title={title}>
      <SimpleTable
        label={title}
        rows={invoices}
        columns={[
          {
            header: 'Number',
            cell: ({ id, number }) => <TextLink to={linkTo.invoice(id)}>{number}</TextLink>,
          },
          { header: 'Status', cell: (invoice) => <InvoiceStatus invoice={invoice} /> },
          {
            header: 'Due',
            hideOnPhone: true,
            cell: nextDueDay,
          },
          {
            header: 'Total',
            align: 'end',
            hideOnPhone: true,
            cell: ({ total, currency }) => <MoneyText amount={total} currency={currency} />,
          },
          {
            header: 'Balance',
            align: 'end',
            cell: ({ balance, currency }) => <MoneyText amount={balance} currency={currency} />,
          },
        ]}
      />
    </Section>
  );
}
