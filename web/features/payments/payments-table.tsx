import { Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { formatMoney } from '#shared/currency.ts';
import { formatDay } from '#shared/days.ts';
import { METHOD_LABELS } from '#shared/features/payments.ts';
import { linkTo } from '#shared/links.ts';
import { Status } from '#web/features/quotes/statuses.tsx';
import { type Action, ActionButton, type Maybe } from '#web/ui/action.tsx';
import { MoneyText } from '#web/ui/money-text.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { Section } from '#web/ui/page.tsx';
import { SimpleTable } from '#web/ui/simple-table.tsx';
import { TextLink } from '#web/ui/text-link.tsx';
import { type Payment, PAYMENT_STATUS } from './payment-labels.ts';

interface Props {
  payments: (Pick<Payment, 'id' | 'number' | 'status' | 'method' | 'date' | 'amount' | 'currency'> &
    Partial<Pick<Payment, 'refunded' | 'deposit'>>)[];
}

export function PaymentsTable({ payments, action }: Props & { action?: Maybe<Action> }): ReactNode {
  if (payments.length === 0 && !action) return null;
  return (
    <Section title="Payments" actions={action && <ActionButton action={action} size="xs" />}>
      {payments.length === 0 ? (
        <Text color="fg.muted">Nothing paid yet. A deposit can be taken before the invoice.</Text>
      ) : (
        <SimpleTable
          label="Payments"
          rows={payments}
          columns={[
            {
              header: 'Number',
              cell: ({ id, number }) => <TextLink to={linkTo.payment(id)}>{number}</TextLink>,
            },
            { header: 'Status', cell: ({ status }) => <Status {...PAYMENT_STATUS[status]} /> },
            { header: 'Date', hideOnPhone: true, cell: ({ date }) => formatDay(date) },
            { header: 'Method', hideOnPhone: true, cell: ({ method }) => METHOD_LABELS[method] },
            {
              header: 'Amount',
              align: 'end',
              cell: ({ amount, currency, refunded = 0, deposit = 0 }) => (
                <>
                  <MoneyText amount={amount} currency={currency} />
                  {refunded > 0 && (
                    <Text color="fg.muted" fontSize="xs">
                      {formatMoney(refunded, currency)} refunded
                    </Text>
                  )}
                  {deposit > 0 && (
                    <Text color="fg.muted" fontSize="xs">
                      Held as a deposit
                    </Text>
                  )}
                </>
              ),
            },
          ]}
        />
      )}
    </Section>
  );
}

export function WaitingNotice({ payments }: Props): ReactNode {
  const waiting = payments.filter(({ status }) => status === 'awaiting_verification');
  if (waiting.length === 0) return null;
  return (
    <Notice tone="warning">
      Waiting for finance to verify {waiting.map(({ number }) => number).join(', ')}. The balance falls when
      they do.
    </Notice>
  );
}
