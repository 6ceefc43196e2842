import { Button, Flex, Menu, Span, Text } from '@chakra-ui/react';
import { CalendarClock, Check, ChevronDown } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { addDays, type Day, daysBetween, formatDay } from '#shared/days.ts';
import { plural } from '#shared/text.ts';
import { trpc } from '#web/app/trpc.ts';
import { useCan } from '#web/app/viewer.ts';
import { ActionButton, attempt } from '#web/ui/action.tsx';
import { toast } from '#web/ui/toast.ts';
import type { Client } from './client-labels.tsx';
import { FollowUpDialog } from './follow-up-dialog.tsx';

const WAITS = { Tomorrow: 1, 'In 3 days': 3, 'In a week': 7, 'In 30 days': 30 };

function standing(daysLeft: number): { words: string; palette: string } {
  if (daysLeft < 0) return { words: `Follow-up overdue by ${plural(-daysLeft, 'day')}`, palette: 'red' };
  if (daysLeft === 0) return { words: 'Follow up today', palette: 'sun' };
  return { words: daysLeft === 1 ? 'Follow up tomorrow' : `Follow up in ${daysLeft} days`, palette: 'gray' };
}

function WhenMenu({ client, today }: { client: Client; today: Day }): ReactNode {
  const { id, followUp } = client;
  const [choosing, setChoosing] = useState(false);
  const save = trpc.clients.setFollowUp.useMutation();
  const choices = Object.entries(WAITS)
    .map(([label, days]) => ({ label, date: addDays(today, days) }))
    .filter(({ date }) => !followUp || date > followUp.date);

  function choose(label: string): unknown {
    const date = choices.find((choice) => choice.label === label)?.date;
    return date ? save.mutateAsync({ id, date }) : setChoosing(true);
  }

  return (
    <>
      <Menu.Root
        lazyMount
        unmountOnExit
        positioning={{ placement: 'bottom-end', strategy: 'fixed' }}
        onSelect={({ value }) => void attempt(() => choose(value))}
      >
        <Menu.Trigger asChild>
          <Button variant="outline" size={followUp ? 'sm' : undefined}>
            {!followUp && <CalendarClock />}
            {followUp ? 'Snooze' : 'Set a follow-up'}
            <ChevronDown />
          </Button>
        </Menu.Trigger>
        <Menu.Positioner>
          <Menu.Content minW="52">
            {choices.map(({ label, date }) => (
              <Menu.Item key={label} value={label} justifyContent="space-between">
                {label} <Span color="fg.muted">{formatDay(date).slice(0, 6)}</Span>
              </Menu.Item>
            ))}
            <Menu.Item value="other">Choose a day or add a note…</Menu.Item>
          </Menu.Content>
        </Menu.Positioner>
      </Menu.Root>
      {choosing && <FollowUpDialog client={client} today={today} onClose={() => setChoosing(false)} />}
    </>
  );
}

export function FollowUp({ client, today }: { client: Client; today: Day }): ReactNode {
  const mayEdit = useCan()('crm:edit');
  const save = trpc.clients.setFollowUp.useMutation();
  const finish = trpc.clients.finishFollowUp.useMutation();
  const { id, followUp } = client;
  if (!followUp && !mayEdit) return null;
  const due = followUp && { ...followUp, ...standing(daysBetween(today, followUp.date)) };

  async function markDone({ date, note }: NonNullable<typeof followUp>): Promise<void> {
    await finish.mutateAsync({ id, date });
    toast.success('Follow-up done', { undo: () => save.mutateAsync({ id, date, note }) });
  }

  return (
    <Flex
      role="group"
      aria-label="Next follow-up"
      align="center"
      gap="2"
      wrap="wrap"
      {...(due && {
        flex: '1 1 26rem',
        minW: '0',
        ps: '3',
        pe: '1.5',
        py: '1.5',
        borderRadius: 'l3',
        bg: `${due.palette}.subtle`,
      })}
    >
      {due && (
        <Flex flex="1 1 14rem" minW="0" gap="2" color={`${due.palette}.fg`}>
          <CalendarClock size={16} style={{ marginTop: 2, flexShrink: 0 }} />
          <Text overflowWrap="anywhere">
            <Span fontWeight="semibold">{due.words}</Span> · {formatDay(due.date)}
            {due.note && ` · ${due.note}`}
          </Text>
        </Flex>
      )}
      {mayEdit && (
        <Flex gap="1.5" ms="auto" css={{ '& > button:not(:hover)': { bg: 'bg' } }}>
          <WhenMenu client={client} today={today} />
          {due && (
            <ActionButton size="sm" action={{ label: 'Done', icon: Check, run: () => markDone(due) }} />
          )}
        </Flex>
      )}
    </Flex>
  );
}
