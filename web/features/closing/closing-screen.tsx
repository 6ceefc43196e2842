import { Flex, Heading, IconButton, Span, Stack, Text } from '@chakra-ui/react';
import { ChevronLeft, ChevronRight, LockOpen } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { Link, useSearchParams } from 'react-router';
import { type Day, formatInstant, isDay, startOfMonth } from '#shared/days.ts';
import { closingLink, lastDayOf, monthName } from '#shared/features/closing.ts';
import { reportLink } from '#shared/features/reports.ts';
import { isAdmin } from '#shared/permissions.ts';
import { type RouterOutputs, trpc } from '#web/app/trpc.ts';
import { useCan, useViewer } from '#web/app/viewer.ts';
import { ActionButton } from '#web/ui/action.tsx';
import { confirm } from '#web/ui/confirm.tsx';
import { MoneyText } from '#web/ui/money-text.tsx';
import { ReadOnlyNotice } from '#web/ui/notice.tsx';
import { Section } from '#web/ui/page.tsx';
import { SimpleTable } from '#web/ui/simple-table.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { StatusBadge } from '#web/ui/status-badge.tsx';
import { TextLink } from '#web/ui/text-link.tsx';
import type { Checklist } from './check-item.tsx';
import { accountAtEndOf, ClosingForm } from './closing-form.tsx';

type Status = RouterOutputs['closing']['status'];

const REPORTS = [
  ['profit-and-loss', 'Profit and loss'],
  ['cash-flow', 'Cash flow'],
  ['trial-balance', 'Trial balance'],
] as const;

function ClosedMonth({ month, checklist: { accounts } }: { month: Day; checklist: Checklist }): ReactNode {
  return (
    <>
      <ReadOnlyNotice>
        {monthName(month)} is closed. Anything dated in it now enters the books on the first open day.
      </ReadOnlyNotice>
      <Flex gap="2" wrap="wrap">
        {REPORTS.map(([id, label]) => (
          <ActionButton
            key={id}
            action={{ label, to: reportLink(id, { from: month, to: lastDayOf(month) }) }}
          />
        ))}
      </Flex>
      {accounts.length > 0 && (
        <SimpleTable
          label="Balances at closing"
          rows={accounts}
          columns={[
            {
              header: 'Account',
              cell: ({ id, name }) => <TextLink to={accountAtEndOf(month, id)}>{name}</TextLink>,
            },
            { header: 'Books', align: 'end', cell: ({ balance }) => <MoneyText amount={balance} /> },
            {
              header: 'Statement',
              align: 'end',
              cell: ({ statement }) => statement !== null && <MoneyText amount={statement} />,
            },
          ]}
        />
      )}
    </>
  );
}

function History({ month }: { month: Day }): ReactNode {
  const { data: steps = [] } = trpc.closing.history.useQuery({ month });
  if (steps.length === 0) return null;
  return (
    <Section title="History">
      {steps.map(({ reopened, at, by, reason }, index) => (
        <div key={index}>
          {reopened ? 'Reopened' : 'Closed'} {by && `by ${by}`}{' '}
          <Span color="fg.muted">· {formatInstant(at)}</Span>
          {reason && (
            <Text color="fg.muted" overflowWrap="anywhere">
              {reason}
            </Text>
          )}
        </div>
      ))}
    </Section>
  );
}

function obstacleTo(month: Day, { thisMonth, next }: Status, mayClose: boolean): ReactNode {
  if (month >= thisMonth) return 'It can be closed once it has ended.';
  if (next && next < month)
    return (
      <>
        Close <TextLink to={closingLink(next)}>{monthName(next)}</TextLink> first.
      </>
    );
  return !mayClose && 'An accountant closes the month.';
}

function Months({ status }: { status: Status }): ReactNode {
  const { thisMonth, next, latestClosed } = status;
  // Kept, so that the screen stays on a month when it closes.
  const [firstShown] = useState(next ?? startOfMonth(thisMonth, -1));
  const asked = useSearchParams()[0].get('month') ?? '';
  const month = isDay(asked) ? startOfMonth(asked) : firstShown;
  const isClosed = latestClosed !== null && month <= latestClosed;
  const mayClose = useCan()('finance:delete');
  const mayReopen = isAdmin(useViewer()) && month === latestClosed;
  const query = trpc.closing.checklist.useQuery({ month });
  const reopen = trpc.closing.reopen.useMutation();
  const askToReopen = (): Promise<boolean> =>
    confirm({
      title: `Reopen ${monthName(month)}?`,
      message: 'Its reports can change again until it is closed anew.',
      reasonLabel: 'Reason',
      confirmLabel: 'Reopen month',
      run: (reason) => reopen.mutateAsync({ month, reason }),
    });

  return (
    <Stack gap="4" maxW="3xl">
      <Flex align="center" gap="2" wrap="wrap">
        <Heading as="h2" textStyle="lg">
          {monthName(month)}
        </Heading>
        <StatusBadge tone={isClosed ? 'success' : 'neutral'}>{isClosed ? 'Closed' : 'Open'}</StatusBadge>
        <Flex ms="auto" gap="2">
          {mayReopen && <ActionButton action={{ label: 'Reopen', icon: LockOpen, run: askToReopen }} />}
          <IconButton asChild variant="outline" aria-label="Month before">
            <Link to={closingLink(startOfMonth(month, -1))}>
              <ChevronLeft />
            </Link>
          </IconButton>
          {month < thisMonth && (
            <IconButton asChild variant="outline" aria-label="Month after">
              <Link to={closingLink(startOfMonth(month, 1))}>
                <ChevronRight />
              </Link>
            </IconButton>
          )}
        </Flex>
      </Flex>
      <Loaded query={query}>
        {(checklist) =>
          isClosed ? (
            <ClosedMonth month={month} checklist={checklist} />
          ) : (
            <ClosingForm
              key={month}
              month={month}
              checklist={checklist}
              obstacle={obstacleTo(month, status, mayClose)}
            />
          )
        }
      </Loaded>
      <History month={month} />
    </Stack>
  );
}

export function ClosingScreen(): ReactNode {
  return <Loaded query={trpc.closing.status.useQuery()}>{(status) => <Months status={status} />}</Loaded>;
}
