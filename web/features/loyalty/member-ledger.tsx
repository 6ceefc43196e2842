import { Flex, Span, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { formatDay } from '#shared/days.ts';
import { formatCount } from '#shared/features/loyalty.ts';
import { linkTo } from '#shared/links.ts';
import { type RouterOutputs, trpc } from '#web/app/trpc.ts';
import { ShowMore } from '#web/ui/list/show-more.tsx';
import { PAGED } from '#web/ui/list/use-list-state.ts';
import { Section } from '#web/ui/page.tsx';
import { SimpleTable } from '#web/ui/simple-table.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { TextLink } from '#web/ui/text-link.tsx';

type Entry = RouterOutputs['loyalty']['ledger']['items'][number];

function entryCell({ label, payment, reason, day }: Entry): ReactNode {
  return (
    <>
      {label} {payment && <TextLink to={linkTo.payment(payment.id)}>{payment.number}</TextLink>}
      {reason && <Text color="fg.muted">{reason}</Text>}
      <Text hideFrom="md" color="fg.muted">
        {formatDay(day)}
      </Text>
    </>
  );
}

function milesCell({ miles }: Entry): ReactNode {
  return miles > 0 ? <Span color="green.fg">+{formatCount(miles)}</Span> : formatCount(miles);
}

export function MemberLedger({ memberId }: { memberId: string }): ReactNode {
  const query = trpc.loyalty.ledger.useInfiniteQuery({ memberId }, PAGED);
  return (
    <Section title="Ledger">
      <Loaded query={query}>
        {({ pages }) =>
          pages[0]?.total === 0 ? (
            <Text color="fg.muted">No miles yet. The next verified payment earns some.</Text>
          ) : (
            <SimpleTable
              label="Ledger"
              rows={pages.flatMap(({ items }) => items)}
              columns={[
                {
                  header: 'Date',
                  hideOnPhone: true,
                  cell: ({ day }) => <Span whiteSpace="nowrap">{formatDay(day)}</Span>,
                },
                { header: 'Entry', cell: entryCell },
                {
                  header: 'By',
                  hideOnPhone: true,
                  cell: ({ author }) => <Span color="fg.muted">{author}</Span>,
                },
                { header: 'Miles', align: 'end', cell: milesCell },
              ]}
            />
          )
        }
      </Loaded>
      <Flex>
        <ShowMore query={query} />
      </Flex>
    </Section>
  );
}
