import { Flex, Grid, Stack, Text } from '@chakra-ui/react';
import { Cake, Play } from 'lucide-react';
import type { ReactNode } from 'react';
import { formatDay, formatInstant } from '#shared/days.ts';
import { DAYS_AHEAD, MORNING_HOUR } from '#shared/features/automation.ts';
import { BIRTHDAY_SWITCHES, type BirthdaySwitch } from '#shared/features/birthdays.ts';
import { linkTo } from '#shared/links.ts';
import { type RouterOutputs, trpc } from '#web/app/trpc.ts';
import { useCan } from '#web/app/viewer.ts';
import { ActionButton } from '#web/ui/action.tsx';
import { Section } from '#web/ui/page.tsx';
import { Row, Rows } from '#web/ui/rows.tsx';
import { EmptyState, Loaded } from '#web/ui/states.tsx';
import { TextLink } from '#web/ui/text-link.tsx';
import { toast } from '#web/ui/toast.ts';
import { RuleList } from '../automation/rule-list.tsx';
import { OnOff } from '../automation/rule-switch.tsx';

const DETAILS: [BirthdaySwitch, string][] = [
  ['enabled', 'Runs daily. Off stops the other two.'],
  ['calendarSync', 'A yearly all-day event for each client.'],
  ['emailGreetings', `Sent from ${MORNING_HOUR}:00 in the morning.`],
];

function announce({ events, greetings, greetsBy, isEarly }: RouterOutputs['birthdays']['run']): void {
  if (events && 'problem' in events)
    toast.problem('Failed to create birthday calendar events', events.problem);
  else if (events) toast.success(`Created ${events.count} birthday calendar events`);

  if (greetings && 'problem' in greetings) toast.problem('Failed to send birthday emails', greetings.problem);
  else if (greetings && greetsBy === 'task') toast.success(`Created ${greetings.count} birthday tasks`);
  else if (greetings) {
    const description = isEarly
      ? `Today’s greetings wait in the outbox until ${MORNING_HOUR}:00.`
      : undefined;
    toast.success(`Sent ${greetings.count} birthday emails`, { description });
  }
}

function BirthdaySwitches(): ReactNode {
  const can = useCan();
  const query = trpc.birthdays.switches.useQuery();
  const run = trpc.birthdays.run.useMutation();
  const set = trpc.birthdays.switch.useMutation({ onError: (error) => toast.refusal(error) });
  const hasWork = query.data?.enabled && (query.data.calendarSync || query.data.emailGreetings);
  const runNow = { label: 'Run now', icon: Play, run: () => run.mutateAsync().then(announce) };

  return (
    <Section
      title="Birthdays"
      actions={hasWork && can('marketing:edit') && <ActionButton size="xs" action={runNow} />}
    >
      <Loaded query={query}>
        {(switches) => (
          <>
            <Rows>
              {DETAILS.map(([name, detail]) => (
                <Row key={name} title={BIRTHDAY_SWITCHES[name]} detail={detail}>
                  <OnOff
                    label={BIRTHDAY_SWITCHES[name]}
                    on={switches[name]}
                    set={(on) => set.mutate({ name, on })}
                  />
                </Row>
              ))}
            </Rows>
            <Text color="fg.muted" fontSize="xs">
              {switches.lastRunAt ? `Last run ${formatInstant(switches.lastRunAt)}` : 'It has not run yet.'}
            </Text>
          </>
        )}
      </Loaded>
    </Section>
  );
}

function UpcomingBirthdays(): ReactNode {
  const query = trpc.birthdays.upcoming.useQuery();
  return (
    <Section title="Upcoming birthdays">
      <Loaded query={query}>
        {({ items, total }) =>
          total === 0 ? (
            <EmptyState
              icon={Cake}
              title={`None in the next ${DAYS_AHEAD} days`}
              message="Add a birthday on a client’s page, and it will show here."
            />
          ) : (
            <>
              <Rows>
                {items.map(({ clientId, clientName, day, noGreeting }) => (
                  <Flex key={clientId} px="4" py="2" gap="3" align="center" overflowWrap="anywhere">
                    <Text w="12" flexShrink="0" color="fg.muted" whiteSpace="nowrap">
                      {formatDay(day).split(',')[0]}
                    </Text>
                    <TextLink to={linkTo.client(clientId)}>{clientName}</TextLink>
                    <Text ms="auto" color="fg.muted" fontSize="xs" whiteSpace="nowrap">
                      {noGreeting}
                    </Text>
                  </Flex>
                ))}
              </Rows>
              {total > items.length && (
                <Text color="fg.muted" fontSize="xs">
                  And {(total - items.length).toLocaleString('en-PH')} more in the next {DAYS_AHEAD} days.
                </Text>
              )}
            </>
          )
        }
      </Loaded>
    </Section>
  );
}

export function AutomationsTab(): ReactNode {
  const can = useCan();
  return (
    <Grid
      gap="8"
      maxW="6xl"
      templateColumns={{ base: 'minmax(0, 1fr)', lg: 'minmax(0, 3fr) minmax(0, 2fr)' }}
    >
      <Section title="Rules">
        <RuleList />
      </Section>
      <Stack gap="6">
        <BirthdaySwitches />
        {can('crm:view') && <UpcomingBirthdays />}
      </Stack>
    </Grid>
  );
}
