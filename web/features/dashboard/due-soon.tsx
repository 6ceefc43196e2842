import { Box, Flex, Grid } from '@chakra-ui/react';
import type { ReactNode } from 'react';
import { TASKS_PATH } from '#shared/features/tasks.ts';
import { MoneyText } from '#web/ui/money-text.tsx';
import { Section } from '#web/ui/page.tsx';
import { TONE_PALETTES } from '#web/ui/status-badge.tsx';
import { TextLink } from '#web/ui/text-link.tsx';
import { aboutText, type Deadline, DueBadge, KINDS, URGENCY_TONES } from '../deadlines/labels.tsx';
import { TaskRows } from '../tasks/task-rows.tsx';
import { Card } from './card.tsx';
import { Mark, RowLink } from './row-link.tsx';
import type { Summary } from './summary.ts';

function DeadlineRow({ deadline }: { deadline: Deadline }): ReactNode {
  const { to, kind, urgency, action, money } = deadline;
  return (
    <RowLink
      to={to}
      mark={
        <Box hideBelow="sm">
          <Mark icon={KINDS[kind].icon} palette={TONE_PALETTES[URGENCY_TONES[urgency]]} />
        </Box>
      }
      title={action}
      detail={aboutText(deadline)}
      aside={
        <Flex direction="column" align="end">
          <DueBadge deadline={deadline} />
          {money && <MoneyText {...money} />}
        </Flex>
      }
    />
  );
}

/** The most urgent deadlines, beside this person's tasks. One with nothing to say leaves its room to the other. */
export function DueSoon({ summary: { deadlines, tasks } }: { summary: Summary }): ReactNode {
  return (
    <Grid columnGap="3" rowGap="6" autoFlow={{ xl: 'column' }} autoColumns="minmax(0, 1fr)">
      {deadlines && deadlines.total > 0 && (
        <Section
          title="Deadlines"
          actions={
            <Box pe="4">
              <TextLink to={deadlines.to}>All deadlines</TextLink>
            </Box>
          }
        >
          <Card flex="1">
            <Box as="ul" p="1.5">
              {deadlines.items.map((deadline) => (
                <DeadlineRow key={deadline.id} deadline={deadline} />
              ))}
            </Box>
          </Card>
        </Section>
      )}
      {tasks && tasks.items.length > 0 && (
        <Section
          title="Your tasks"
          actions={
            <Flex gap="4" pe="4">
              {tasks.overdue > 0 && (
                <TextLink to={`${TASKS_PATH}&view=overdue`}>{tasks.overdue} overdue</TextLink>
              )}
              {tasks.today > 0 && <TextLink to={TASKS_PATH}>{tasks.today} for today</TextLink>}
            </Flex>
          }
        >
          <Card flex="1" p="1.5">
            <TaskRows label="Your due tasks" tasks={tasks.items} />
          </Card>
        </Section>
      )}
    </Grid>
  );
}
