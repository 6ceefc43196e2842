import { Grid, Skeleton, Stack } from '@chakra-ui/react';
import { LayoutDashboard, Plus, UserPlus } from 'lucide-react';
import { type ReactNode, Suspense } from 'react';
import { formatTime } from '#shared/days.ts';
import { trpc } from '#web/app/trpc.ts';
import { useCan, useViewer } from '#web/app/viewer.ts';
import { ActionButton } from '#web/ui/action.tsx';
import { lazily } from '#web/ui/lazy.ts';
import { Page } from '#web/ui/page.tsx';
import { EmptyState, Loaded, LoadingState } from '#web/ui/states.tsx';
import { Departures } from './departures.tsx';
import { MoneyFigures } from './money-figures.tsx';
import { NeedsAttention } from './needs-attention.tsx';
import { Pipeline } from './pipeline.tsx';
import type { Summary } from './summary.ts';

const DueSoon = lazily(async () => (await import('./due-soon.tsx')).DueSoon);
const SetUp = lazily(async () => (await import('./set-up.tsx')).SetUp);

function greeting(): string {
  const time = formatTime(new Date());
  if (time < '12:00') return 'Good morning';
  return time < '18:00' ? 'Good afternoon' : 'Good evening';
}

function Overview({ summary }: { summary: Summary }): ReactNode {
  const { today, matters, sales, money, setUp } = summary;
  const isDue = Boolean(summary.deadlines?.total) || Boolean(summary.tasks?.items.length);
  if (!sales && !money && matters.length === 0 && !isDue) {
    return (
      <EmptyState
        icon={LayoutDashboard}
        title="Nothing to show for your role"
        message="Figures appear here once an administrator gives you access to clients or finance."
      />
    );
  }
  return (
    <Stack gap="6">
      {isDue && (
        <Suspense fallback={<Skeleton h="32" borderRadius="l3" />}>
          <DueSoon summary={summary} />
        </Suspense>
      )}
      {(matters.length > 0 || (!setUp && !isDue)) && <NeedsAttention matters={matters} />}
      {setUp && (
        <Suspense fallback={<Skeleton h="48" borderRadius="l3" />}>
          <SetUp taken={setUp} />
        </Suspense>
      )}
      {money && <MoneyFigures money={money} />}
      {sales && (
        <Grid columnGap="3" rowGap="6" templateColumns={{ xl: 'repeat(2, 1fr)' }}>
          <Pipeline today={today} pipeline={sales.pipeline} />
          <Departures today={today} departures={sales.departures} />
        </Grid>
      )}
    </Stack>
  );
}

const SKELETON = (
  <Stack gap="6">
    <Skeleton h="32" borderRadius="l3" />
    <Skeleton h="48" borderRadius="l3" />
    <LoadingState />
  </Stack>
);

export function DashboardPage(): ReactNode {
  const { firstName, name } = useViewer();
  const can = useCan();
  const query = trpc.dashboard.summary.useQuery();
  const actions = can('crm:create') && (
    <>
      <ActionButton action={{ label: 'New client', icon: UserPlus, to: '/clients?action=create' }} />
      <ActionButton action={{ label: 'New quote', icon: Plus, to: '/quotes/new' }} variant="solid" />
    </>
  );

  return (
    <Page
      title="Dashboard"
      subtitle={`${greeting()}, ${firstName || name}.`}
      actions={actions}
      width="medium"
    >
      <Loaded query={query} skeleton={SKELETON}>
        {(summary) => <Overview summary={summary} />}
      </Loaded>
    </Page>
  );
}
