import { Flex, Heading, SimpleGrid, Stack, Text } from '@chakra-ui/react';
import { Play, RotateCw } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatInstant } from '#shared/days.ts';
import type { RunStatus, ScheduleName } from '#shared/features/jobs.ts';
import { type RouterOutputs, trpc } from '#web/app/trpc.ts';
import { ActionButton } from '#web/ui/action.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { Section } from '#web/ui/page.tsx';
import { Facts } from '#web/ui/record/facts.tsx';
import { Loaded } from '#web/ui/states.tsx';
import { StatusBadge, type Tone } from '#web/ui/status-badge.tsx';
import { toast } from '#web/ui/toast.ts';

type Overview = RouterOutputs['jobs']['overview'];

const POLL_MS = 3000;

const SCHEDULES: Record<ScheduleName, { title: string; runs: string; about: string }> = {
  daily: {
    title: 'Daily run',
    runs: 'At midnight, Manila time',
    about:
      'Expires quotes and contracts, moves trips and bookings on, prepares birthdays and scores clients.',
  },
  hourly: {
    title: 'Hourly check',
    runs: 'On the hour',
    about:
      'Runs the automation rules, and tells people of booking deadlines, due tasks, expiring quotes, overdue invoices and birthdays.',
  },
};

const STATUSES: Record<RunStatus, { label: string; tone: Tone }> = {
  running: { label: 'Running', tone: 'info' },
  succeeded: { label: 'Succeeded', tone: 'success' },
  failed: { label: 'Failed', tone: 'danger' },
  cut_off: { label: 'Cut off', tone: 'warning' },
};

function jobTitle(job: string): string {
  if (job === 'daily' || job === 'hourly') return SCHEDULES[job].title;
  return job === 'event'
    ? 'Follow up a change'
    : job.charAt(0).toUpperCase() + job.slice(1).replaceAll('-', ' ');
}

function WorkerState({ worker, backlog }: Pick<Overview, 'worker' | 'backlog'>): ReactNode {
  if (backlog === null)
    return (
      <Notice tone="danger">
        The queue cannot be reached. Nothing is lost, and work resumes when it is back.
      </Notice>
    );
  if (!worker.isAlive) {
    return (
      <Notice tone="danger">
        No worker is running
        {worker.seenAt && `, and none has been seen since ${formatInstant(worker.seenAt)}`}. Emails, reminders
        and notices wait until you start one with <code>lakbay worker</code>.
      </Notice>
    );
  }
  return (
    <Flex align="center" gap="3" wrap="wrap">
      <StatusBadge tone="success">Worker running</StatusBadge>
      <Text color="fg.muted">
        {backlog === 0 ? 'Nothing is waiting' : `${backlog} ${backlog === 1 ? 'job' : 'jobs'} in hand`}
      </Text>
    </Flex>
  );
}

function ScheduleCard({ name, lastRun, nextRunAt }: Overview['schedules'][number]): ReactNode {
  const { title, runs, about } = SCHEDULES[name];
  const run = trpc.jobs.run.useMutation({ onSuccess: () => toast.success(`${title} queued`) });
  const status = lastRun && STATUSES[lastRun.status];
  const seconds =
    lastRun?.finishedAt && (Date.parse(lastRun.finishedAt) - Date.parse(lastRun.startedAt)) / 1000;
  return (
    <Stack as="section" aria-label={title} gap="3" p="4" borderWidth="1px" borderRadius="l3">
      <Flex align="center" gap="3">
        <Heading as="h3" textStyle="sm">
          {title}
        </Heading>
        {status && <StatusBadge tone={status.tone}>{status.label}</StatusBadge>}
        <Flex ms="auto">
          <ActionButton
            size="xs"
            action={{ label: 'Run now', icon: Play, run: () => run.mutateAsync({ name }) }}
          />
        </Flex>
      </Flex>
      <Text color="fg.muted">{about}</Text>
      <Facts
        facts={[
          { label: 'Runs', value: runs },
          { label: 'Last run', value: lastRun ? formatInstant(lastRun.startedAt) : 'Not yet' },
          typeof seconds === 'number' && { label: 'Took', value: `${seconds.toFixed(1)} s` },
          { label: 'Next run', value: formatInstant(nextRunAt) },
        ]}
      />
    </Stack>
  );
}

function Failure({
  id,
  job,
  reason,
  attempts,
  isRetrying,
  ...times
}: Overview['failures'][number]): ReactNode {
  const retry = trpc.jobs.retry.useMutation({ onSuccess: () => toast.success('Queued again') });
  return (
    <Flex as="li" align="start" gap="3" p="3" borderTopWidth="1px" _first={{ borderTopWidth: 0 }}>
      <Stack gap="0.5" flex="1" minW="0" overflowWrap="anywhere">
        <Flex align="center" columnGap="3" wrap="wrap">
          <Text fontWeight="medium">{jobTitle(job)}</Text>
          {isRetrying && <StatusBadge tone="info">Queued again</StatusBadge>}
        </Flex>
        <Text>{reason}</Text>
        <Text color="fg.muted" textStyle="xs">
          Failed {formatInstant(times.failedAt)}
          {attempts > 1 && ` · ${attempts} attempts since ${formatInstant(times.firstFailedAt)}`}
        </Text>
      </Stack>
      <ActionButton
        size="xs"
        action={{ label: 'Retry', icon: RotateCw, run: () => retry.mutateAsync({ id }) }}
      />
    </Flex>
  );
}

export function JobsTab(): ReactNode {
  const query = trpc.jobs.overview.useQuery(undefined, { refetchInterval: POLL_MS });
  return (
    <Loaded query={query}>
      {({ worker, backlog, schedules, failures, failureCount }) => (
        <Stack gap="6" maxW="5xl">
          <WorkerState worker={worker} backlog={backlog} />
          <Section title="Schedules">
            <SimpleGrid columns={{ base: 1, lg: 2 }} gap="4">
              {schedules.map((schedule) => (
                <ScheduleCard key={schedule.name} {...schedule} />
              ))}
            </SimpleGrid>
          </Section>
          <Section title="Failures">
            {failures.length === 0 ? (
              <Text color="fg.muted">
                No job is failing. One that fails stays here, with its reason, until it succeeds.
              </Text>
            ) : (
              <Stack as="ul" aria-label="Failures" gap="0" borderWidth="1px" borderRadius="l3">
                {failures.map((failure) => (
                  <Failure key={failure.id} {...failure} />
                ))}
              </Stack>
            )}
            {failureCount > failures.length && (
              <Text color="fg.muted">
                These are the latest {failures.length} of {failureCount}.
              </Text>
            )}
          </Section>
        </Stack>
      )}
    </Loaded>
  );
}
