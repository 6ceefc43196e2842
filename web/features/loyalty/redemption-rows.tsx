import { Flex, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { formatDay } from '#shared/days.ts';
import { formatMiles } from '#shared/features/loyalty.ts';
import { linkTo } from '#shared/links.ts';
import { trpc } from '#web/app/trpc.ts';
import { ShowMore } from '#web/ui/list/show-more.tsx';
import { PAGED } from '#web/ui/list/use-list-state.ts';
import { Section } from '#web/ui/page.tsx';
import { Row, Rows } from '#web/ui/rows.tsx';
import { TextLink } from '#web/ui/text-link.tsx';
import { type Redemption, RedemptionBadge } from './loyalty-labels.tsx';
import { RedemptionActions } from './redemption-actions.tsx';

function RedemptionRow({ redemption, named }: { redemption: Redemption; named: boolean }): ReactNode {
  const { rewardName, status, miles, client, memberId, requestedBy, requestedOn, creditNote, reason } =
    redemption;
  return (
    <Row
      title={rewardName}
      badge={<RedemptionBadge status={status} />}
      detail={
        <>
          {named && (
            <>
              <TextLink to={linkTo.member(memberId)}>{client.name}</TextLink> ·{' '}
            </>
          )}
          {formatMiles(miles)} · requested by {requestedBy} on {formatDay(requestedOn)}
          {creditNote && (
            <>
              {' '}
              · <TextLink to={linkTo.invoice(creditNote.invoiceId)}>{creditNote.number}</TextLink>
            </>
          )}
          {reason && <Text>{reason}</Text>}
        </>
      }
    >
      {(status === 'pending_approval' || status === 'approved') && (
        <RedemptionActions redemption={redemption} />
      )}
    </Row>
  );
}

interface Props {
  title: string;
  filter: { memberId: string } | { status: 'open' };
}

/** Redemptions with their next steps. Shows nothing when there are none. */
export function RedemptionRows({ title, filter }: Props): ReactNode {
  const query = trpc.loyalty.redemptions.list.useInfiniteQuery({ ...filter, limit: 5 }, PAGED);
  const redemptions = query.data?.pages.flatMap(({ items }) => items) ?? [];
  if (redemptions.length === 0) return null;
  return (
    <Section title={title}>
      <Stack gap="2">
        <Rows>
          {redemptions.map((redemption) => (
            <RedemptionRow key={redemption.id} redemption={redemption} named={!('memberId' in filter)} />
          ))}
        </Rows>
        <Flex _empty={{ display: 'none' }}>
          <ShowMore query={query} />
        </Flex>
      </Stack>
    </Section>
  );
}
