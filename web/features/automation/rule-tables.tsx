import { Button, Stack, Text } from '@chakra-ui/react';
import { CalendarClock, Send } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatDay, formatInstant } from '#shared/days.ts';
import { DAYS_AHEAD } from '#shared/features/automation.ts';
import { linkTo } from '#shared/links.ts';
import { type RouterOutputs, trpc } from '#web/app/trpc.ts';
import { PAGED } from '#web/ui/list/use-list-state.ts';
import { SimpleTable } from '#web/ui/simple-table.tsx';
import { EmptyState, Loaded } from '#web/ui/states.tsx';
import { StatusBadge, type Tone } from '#web/ui/status-badge.tsx';
import { TextLink } from '#web/ui/text-link.tsx';
import type { Rule } from './rule-switch.tsx';

type Status = RouterOutputs['automation']['sent']['items'][number]['status'];

const STATUSES: Partial<Record<Status, [Tone, string]>> = {
  pending: ['info', 'Waiting'],
  sending: ['info', 'Sending'],
  sent: ['success', 'Sent'],
  failed: ['danger', 'Failed'],
  outcome_unknown: ['warning', 'Outcome unknown'],
  task: ['brand', 'Task made'],
  deleted: ['neutral', 'Deleted'],
};

const CLIENT = {
  header: 'Client',
  cell: ({ client }: { client: { id: string; name: string } }) => (
    <TextLink to={linkTo.client(client.id)}>{client.name}</TextLink>
  ),
};

export function NextTable({ rule }: { rule: Rule }): ReactNode {
  const query = trpc.automation.next.useQuery({ key: rule.key });
  return (
    <Loaded query={query}>
      {({ items, more }) =>
        items.length === 0 ? (
          <EmptyState
            icon={CalendarClock}
            title="Nobody yet"
            message={`This rule applies to nobody in the next ${DAYS_AHEAD} days.`}
          />
        ) : (
          <Stack gap="3">
            <Text color="fg.muted">
              {more ? `The first ${items.length} in the` : 'In the'} next {DAYS_AHEAD} days
              {!rule.enabled && ', if you switch it on now'}. Each is checked again on the day.
            </Text>
            <SimpleTable
              label="Up next"
              rows={items}
              columns={[
                CLIENT,
                items.some(({ record }) => record) && {
                  header: 'About',
                  cell: ({ record }) => record && <TextLink to={record.link}>{record.label}</TextLink>,
                },
                rule.action === 'email' && { header: 'To', hideOnPhone: true, cell: (row) => row.address },
                { header: 'Day', align: 'end', cell: ({ day }) => formatDay(day) },
              ]}
            />
          </Stack>
        )
      }
    </Loaded>
  );
}

export function SentTable({ rule }: { rule: Rule }): ReactNode {
  const query = trpc.automation.sent.useInfiniteQuery({ key: rule.key }, PAGED);
  return (
    <Loaded query={query}>
      {({ pages }) =>
        !pages[0]?.total ? (
          <EmptyState icon={Send} title="Nothing yet" message="This rule’s emails and tasks will be here." />
        ) : (
          <Stack gap="3">
            <SimpleTable
              label="Sent"
              rows={pages.flatMap(({ items }) => items)}
              columns={[
                CLIENT,
                {
                  header: 'What',
                  cell: ({ made, problem }) => (
                    <>
                      {made && <TextLink to={made.link}>{made.label}</TextLink>}
                      {problem && <Text color="fg.muted">{problem}</Text>}
                    </>
                  ),
                },
                { header: 'When', align: 'end', hideOnPhone: true, cell: ({ at }) => formatInstant(at) },
                {
                  header: 'Status',
                  align: 'end',
                  cell: ({ status }) => {
                    const [tone, label] = STATUSES[status] ?? ['neutral', 'Not sent'];
                    return <StatusBadge tone={tone}>{label}</StatusBadge>;
                  },
                },
              ]}
            />
            {query.hasNextPage && (
              <Button
                alignSelf="center"
                variant="outline"
                loading={query.isFetchingNextPage}
                onClick={() => void query.fetchNextPage()}
              >
                Show more
              </Button>
            )}
          </Stack>
        )
      }
    </Loaded>
  );
}
