import { Box, Flex, SimpleGrid, Stack, Text } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { formatDay, formatTime, manilaDay } from '#shared/days.ts';
import { INTEGRATION_NAMES, INTEGRATIONS_PATH, REQUEST_HOURS, UPTIME_DAYS } from '#shared/features/admin.ts';
import { isAdmin } from '#shared/permissions.ts';
import { plural } from '#shared/text.ts';
import { type RouterOutputs, trpc } from '#web/app/trpc.ts';
import { useCan, useViewer } from '#web/app/viewer.ts';
import { Figures } from '#web/ui/figures.tsx';
import { Section } from '#web/ui/page.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { StatusBadge } from '#web/ui/status-badge.tsx';
import { TextLink } from '#web/ui/text-link.tsx';
import { FeatureCard } from './feature-card.tsx';
import { measured, Status } from './statuses.tsx';

type Overview = RouterOutputs['admin']['overview'];

const POLLED = { refetchInterval: 30_000 };

const count = (value: number): string => value.toLocaleString('en-PH');

function KeyFigures({ overview }: { overview: Overview }): ReactNode {
  const { performance, queue, lastBackupAt, checks } = overview;
  const can = useCan();
  const viewer = useViewer();
  const tab = (id: string): string | undefined => (isAdmin(viewer) ? `/admin?tab=${id}` : undefined);
  const judged = checks.filter(({ passed }) => passed !== null);
  return (
    <Stack gap="3">
      <Figures
        large
        figures={[
          {
            label: 'System health',
            value: `${overview.systemHealth}%`,
            detail: `${judged.filter(({ passed }) => passed).length} of ${judged.length} checks pass`,
            featured: true,
          },
          { label: 'Users', value: count(overview.totalUsers), detail: 'Able to sign in', to: tab('users') },
          {
            label: 'Clients',
            value: count(overview.totalClients),
            detail: 'Not counting the trash',
            to: can('crm:view') ? '/crm?tab=clients' : undefined,
          },
          {
            label: 'Features active',
            value: `${overview.activeFeatures} of ${overview.totalFeatures}`,
            detail: `${overview.awaitingSetUp.length} to set up, ${overview.plannedFeatures} planned`,
            to: '/admin?tab=knowledge-base',
          },
        ]}
      />
      <Figures
        figures={[
          {
            label: 'Response time',
            value: measured(performance.responseTime, ' ms'),
            detail: `Mean of the last ${REQUEST_HOURS} hours`,
          },
          {
            label: 'Error rate',
            value: measured(performance.errorRate, '%'),
            detail: `${count(performance.errors)} of ${plural(performance.requests, 'request')}`,
          },
          {
            label: 'Uptime',
            value: measured(performance.uptime, '%'),
            detail: `Over at most ${UPTIME_DAYS} days`,
          },
          {
            label: 'Queue',
            value: queue.waiting === null ? 'Out of reach' : `${count(queue.waiting)} in hand`,
            detail: queue.isWorkerAlive ? `${count(queue.failing)} failing` : 'No worker is running',
            to: tab('jobs'),
          },
          {
            label: 'Last backup',
            value: lastBackupAt ? formatDay(manilaDay(lastBackupAt)) : 'None yet',
            detail: lastBackupAt ? `At ${formatTime(lastBackupAt)}` : 'In the backup folder',
            to: tab('backups'),
          },
        ]}
      />
    </Stack>
  );
}

function States({ label, rows }: { label: string; rows: [name: string, state: ReactNode][] }): ReactNode {
  return (
    <Box as="ul" aria-label={label} borderWidth="1px" borderRadius="l3" divideY="1px">
      {rows.map(([name, state]) => (
        <Flex as="li" key={name} align="center" justify="space-between" gap="3" px="4" py="1.5" minH="9">
          <Text>{name}</Text>
          {state}
        </Flex>
      ))}
    </Box>
  );
}

function Verdict({ passed }: { passed: boolean | null }): ReactNode {
  if (passed === null) return <StatusBadge tone="neutral">No data</StatusBadge>;
  return <StatusBadge tone={passed ? 'success' : 'danger'}>{passed ? 'Passes' : 'Fails'}</StatusBadge>;
}

export function OverviewTab(): ReactNode {
  const overview = trpc.admin.overview.useQuery(undefined, POLLED);
  const features = trpc.admin.features.useQuery(undefined, POLLED);
  const viewer = useViewer();
  return (
    <Loaded query={overview}>
      {(data) => (
        <Stack gap="6">
          <KeyFigures overview={data} />
          <SimpleGrid columns={{ base: 1, lg: 2 }} gap="6">
            <Section title="Health checks">
              <States
                label="Health checks"
                rows={data.checks.map(({ id, name, passed }) => [name, <Verdict key={id} passed={passed} />])}
              />
            </Section>
            <Section
              title="Integrations"
              actions={isAdmin(viewer) && <TextLink to={INTEGRATIONS_PATH}>Details and set-up</TextLink>}
            >
              <States
                label="Integrations"
                rows={Object.entries(data.integrations).map(([id, status]) => [
                  INTEGRATION_NAMES[id as keyof Overview['integrations']],
                  <Status key={id} status={status} />,
                ])}
              />
            </Section>
          </SimpleGrid>
          <Section title="Feature status">
            <Loaded query={features}>
              {(all) => (
                <SimpleGrid columns={{ base: 1, md: 2, xl: 3 }} gap="3">
                  {all.map((feature) => (
                    <FeatureCard key={feature.name} feature={feature} all={all} />
                  ))}
                </SimpleGrid>
              )}
            </Loaded>
          </Section>
        </Stack>
      )}
    </Loaded>
  );
}
