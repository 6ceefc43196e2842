import { Button, Flex, Input, InputGroup, Text } from '@chakra-ui/react';
import { Plus } from 'lucide-react';
import { type ReactNode, type SyntheticEvent, useState } from 'react';
import { formatDay } from '#shared/days.ts';
import { PRIORITY_LABELS } from '#shared/features/tasks.ts';
import { trpc } from '#web/app/trpc.ts';
import { useToday } from '#web/features/payments/use-today.ts';
import { toast } from '#web/ui/toast.ts';
import { readQuickTask } from './read-quick-task.ts';
import type { About } from './task-labels.tsx';

interface Props {
  about?: About;
  /** Unless the line names a day. */
  dueToday?: boolean;
}

export function QuickAdd({ about, dueToday }: Props): ReactNode {
  const today = useToday();
  const [typed, setTyped] = useState('');
  const create = trpc.tasks.create.useMutation();
  const { title, priority, dueDate = dueToday ? today : undefined } = readQuickTask(typed, today);
  const due = dueDate ? `Due ${formatDay(dueDate)}` : 'No due date';

  async function add(event: SyntheticEvent): Promise<void> {
    event.preventDefault();
    if (!title) return;
    // Cleared at once, so that the next task can be typed and a second Enter adds nothing.
    setTyped('');
    try {
      await create.mutateAsync({ ...about, title, priority, dueDate });
      toast.success(`“${title}” added`, { description: due });
    } catch (error) {
      setTyped((since) => since || typed);
      toast.refusal(error, `“${title}” was not added`);
    }
  }

  return (
    <Flex
      as="form"
      onSubmit={(event) => void add(event)}
      align="center"
      columnGap="3"
      rowGap="2"
      wrap="wrap"
      flex="1 1 18rem"
    >
      <InputGroup flex="1 1 16rem" startElement={<Plus size={14} />} startElementProps={{ px: '2.5' }}>
        <Input
          aria-label="Add a task"
          placeholder="Add a task, such as “Call the embassy by Friday !high”"
          textOverflow="ellipsis"
          maxLength={200}
          autoComplete="off"
          value={typed}
          onChange={(event) => setTyped(event.target.value)}
        />
      </InputGroup>
      {title && (
        <>
          <Text color="fg.muted">{priority ? `${due} · ${PRIORITY_LABELS[priority]}` : due}</Text>
          <Button type="submit" variant="outline">
            Add
          </Button>
        </>
      )}
    </Flex>
  );
}
