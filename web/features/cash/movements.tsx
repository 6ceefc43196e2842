import { Box, Span, Text } from '@chakra-ui/react';
import { Wallet } from 'lucide-react';
import type { ReactNode } from 'react';
import { useSearchParams } from 'react-router';
import { formatDay, isDay } from '#shared/days.ts';
import { linkTo } from '#shared/links.ts';
import { type RouterOutputs, trpc } from '#web/app/trpc.ts';
import { ShowMore } from '#web/ui/list/show-more.tsx';
import { PAGED } from '#web/ui/list/use-list-state.ts';
import { MoneyText } from '#web/ui/money-text.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { SimpleTable } from '#web/ui/simple-table.tsx';
import { EmptyState, Loaded } from '#web/ui/states.tsx';
import { TextLink } from '#web/ui/text-link.tsx';

type Movement = RouterOutputs['cashAccounts']['movements']['items'][number];

const ACTS: Partial<Record<Movement['kind'], string>> = {
  client_paid: 'Payment',
  refund: 'Refund',
  supplier_paid: 'Supplier paid',
  supplier_paid_us: 'From a supplier',
  expense: 'Expense',
  tax_paid: 'Tax paid',
  transfer: 'Transfer',
  manual: 'Manual entry',
  opening: 'Opening balance',
};

function described({ day, kind, isReversal, number, detail, link }: Movement): ReactNode {
  const act = ACTS[kind] ?? 'Entry';
  const title = detail ?? act;
  const note = isReversal ? `${act}, voided` : detail && act;
  return (
    <>
      {link ? <TextLink to={link}>{title}</TextLink> : title}
      <Text color="fg.muted" fontSize="xs">
        <Span hideFrom="md">
          {formatDay(day)}
          {(note || number) && ' · '}
        </Span>
        {note}
        {note && number && ' · '}
        <Span whiteSpace="nowrap">{number}</Span>
      </Text>
    </>
  );
}

/** `?to=` shows the account as it stood at the end of a day. */
export function Movements({ id }: { id: string }): ReactNode {
  const typed = useSearchParams()[0].get('to') ?? '';
  const to = isDay(typed) ? typed : undefined;
  const query = trpc.cashAccounts.movements.useInfiniteQuery({ id, to }, PAGED);

  return (
    <>
      {to && (
        <Notice tone="info">
          Movements up to {formatDay(to)}. <TextLink to={linkTo.cashAccount(id)}>Show them all</TextLink>
        </Notice>
      )}
      <Loaded query={query}>
        {({ pages }) =>
          pages[0]?.total === 0 ? (
            <EmptyState
              icon={Wallet}
              title="No movements"
              message="Payments, expenses and transfers appear here."
            />
          ) : (
            <SimpleTable
              label="Movements"
              rows={pages.flatMap(({ items }) => items)}
              columns={[
                {
                  header: 'Date',
                  hideOnPhone: true,
                  cell: ({ day }) => (
                    <Span color="fg.muted" whiteSpace="nowrap">
                      {formatDay(day)}
                    </Span>
                  ),
                },
                { header: 'Movement', cell: described },
                {
                  header: 'Amount',
                  align: 'end',
                  cell: ({ amount, balance }) => (
                    <>
                      <Span color={amount > 0 ? 'fg.success' : undefined}>
                        {amount > 0 && '+'}
                        <MoneyText amount={amount} />
                      </Span>
                      <Text hideFrom="md" color="fg.muted" fontSize="xs">
                        Balance <MoneyText amount={balance} />
                      </Text>
                    </>
                  ),
                },
                {
                  header: 'Balance',
                  align: 'end',
                  hideOnPhone: true,
                  cell: ({ balance }) => <MoneyText amount={balance} />,
                },
              ]}
            />
          )
        }
      </Loaded>
      <Box>
        <ShowMore query={query} />
      </Box>
    </>
  );
}
