import { Flex, SimpleGrid, Stack, Text } from '@chakra-ui/react';
import { ArrowUpRight, CalendarClock, Pencil, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { createEventInput } from '#shared/features/calendar.ts';
import { linkTo } from '#shared/links.ts';
import { trpc } from '#web/app/trpc.ts';
import { useCan } from '#web/app/viewer.ts';
import { type Action, ActionButton, attempt, present } from '#web/ui/action.tsx';
import { ClockField } from '#web/ui/form/clock-field.tsx';
import { DayField } from '#web/ui/form/day-fields.tsx';
import { FormDialog } from '#web/ui/form/form-dialog.tsx';
import { useActionForm } from '#web/ui/form/use-action-form.ts';
import { Loaded } from '#web/ui/states.tsx';
import { TextLink } from '#web/ui/text-link.tsx';
import { SmallDialog } from './small-dialog.tsx';
import type { EventActions } from './use-event-actions.tsx';
import type { Move } from './use-move.ts';
import { formatWhen, type Item, LAYER_LOOKS } from './wording.ts';

interface Props {
  item: Item;
  events: EventActions;
  move: Move;
  onEditHolidays: () => void;
  onClose: () => void;
}

const moveForm = createEventInput.pick({ startDate: true, startTime: true });

function MoveDialog({ item, move, onClose }: Pick<Props, 'item' | 'move' | 'onClose'>): ReactNode {
  const form = useActionForm({
    schema: moveForm,
    defaultValues: { startDate: item.startDate, startTime: item.startTime },
    warnOnLeave: false,
    submit: (times) => move(item, times),
    onSaved: (moved) => moved && onClose(),
  });
  return (
    <FormDialog form={form} title={`Move “${item.title}”`} submitLabel="Move" onClose={onClose}>
      <SimpleGrid columns={2} gap="3">
        <DayField control={form.control} name="startDate" label="New date" />
        {item.startTime && <ClockField control={form.control} name="startTime" label="New time" />}
      </SimpleGrid>
    </FormDialog>
  );
}

function Celebrants({ item }: { item: Item }): ReactNode {
  const query = trpc.calendar.birthdays.useQuery({ day: item.startDate });
  return (
    <Loaded query={query}>
      {({ clients, more }) => (
        <Stack align="start">
          {clients.map(({ id, name }) => (
            <TextLink key={id} to={linkTo.client(id)}>
              {name}
            </TextLink>
          ))}
          {more && <Text color="fg.muted">Only the first {clients.length} are listed.</Text>}
        </Stack>
      )}
    </Loaded>
  );
}

/** What one entry is, and all that can be done to it without dragging. */
export function ItemDialog({ item, events, move, onEditHolidays, onClose }: Props): ReactNode {
  const can = useCan();
  const [isMoving, setMoving] = useState(false);
  if (isMoving) return <MoveDialog item={item} move={move} onClose={onClose} />;

  const mayEdit = can('operations:edit');
  const isEvent = item.layer === 'events';
  const closing = (run: () => unknown) => (): void => {
    onClose();
    void attempt(run);
  };
  const actions = present<Action>([
    item.link && { label: 'Open', icon: ArrowUpRight, to: item.link },
    mayEdit && isEvent && { label: 'Edit', icon: Pencil, run: closing(() => events.edit(item)) },
    mayEdit && item.version !== null && { label: 'Move', icon: CalendarClock, run: () => setMoving(true) },
    can('operations:delete') &&
      isEvent && { label: 'Delete', icon: Trash2, danger: true, run: closing(() => events.remove(item)) },
    mayEdit &&
      item.layer === 'holidays' && { label: 'Edit holidays', icon: Pencil, run: closing(onEditHolidays) },
  ]);
  const kind = `${LAYER_LOOKS[item.layer].noun}${item.status === 'confirmed' ? '' : `, ${item.status}`}`;

  return (
    <SmallDialog title={item.title} description={`${kind} · ${formatWhen(item)}`} onClose={onClose}>
      {item.detail && <Text>{item.detail}</Text>}
      {item.layer === 'birthdays' && !item.link ? (
        <Celebrants item={item} />
      ) : (
        <Flex gap="2" wrap="wrap" mt="1">
          {actions.map((action) => (
            <ActionButton key={action.label} action={action} />
          ))}
        </Flex>
      )}
    </SmallDialog>
  );
}
