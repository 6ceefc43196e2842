import type { ReactNode } from 'react';
import type { Currency } from '#shared/currency.ts';
import { formatDay } from '#shared/days.ts';
import type { Instalment, OwedInstalment } from '#shared/instalments.ts';
import { MoneyText } from '#web/ui/money-text.tsx';
import { SimpleTable } from '#web/ui/simple-table.tsx';
import { Status } from './statuses.tsx';

interface Props {
  /** On a booking or an invoice, each has its balance. */
  instalments: readonly (Instalment & Partial<OwedInstalment>)[];
  currency: Currency;
  /** A credit note lowered the balance, so what is no longer owed may never have been paid. */
  isCredited?: boolean;
}

export function InstalmentsTable({ instalments, currency, isCredited }: Props): ReactNode {
  if (instalments.length === 0) return null;
  const isOwed = instalments.some(({ balance }) => balance !== undefined);
  return (
    <SimpleTable
      label="Payment plan"
      rows={instalments}
      columns={[
        {
          header: 'Payment plan',
          cell: ({ label, overdue }) => (
            <>
              {label} {overdue && <Status tone="danger" label="Overdue" />}
            </>
          ),
        },
        { header: 'Due', cell: ({ dueDate }) => formatDay(dueDate) },
        {
          header: 'Amount',
          align: 'end',
          hideOnPhone: isOwed,
          cell: ({ amount }) => <MoneyText amount={amount} currency={currency} />,
        },
        isOwed && {
          header: 'Left to pay',
          align: 'end',
          cell: ({ balance }) =>
            balance ? (
              <MoneyText amount={balance} currency={currency} />
            ) : (
              <Status tone={isCredited ? 'neutral' : 'success'} label={isCredited ? 'Settled' : 'Paid'} />
            ),
        },
      ]}
    />
  );
}
