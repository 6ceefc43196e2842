import { Button, Flex, Stack, Text } from '@chakra-ui/react';
import { DragDropContext, type DropResult } from '@hello-pangea/dnd';
import { ArrowDown, ArrowUp, ClipboardPaste, Pencil, Trash2 } from 'lucide-react';
import { type ReactNode, useState } from 'react';
import { addDays, type Day } from '#shared/days.ts';
import type { Airport, Segment } from '#shared/features/flights.ts';
import { ITEM_KINDS, type ItemKind } from '#shared/features/trips.ts';
import { plural } from '#shared/text.ts';
import { localClock, localDay } from '#shared/zones.ts';
import { type RouterInputs, trpc } from '#web/app/trpc.ts';
import { PasteFlights } from '#web/features/flights/paste-flights.tsx';
import { ActionButton } from '#web/ui/action.tsx';
import { Notice } from '#web/ui/notice.tsx';
import { nonce } from '#web/ui/theme/theme-provider.tsx';
import { toast } from '#web/ui/toast.ts';
import { ItemDialog, type ItemDraft, itemValues } from './item-dialog.tsx';
import { type PlanControls, PlannerDay } from './planner-day.tsx';
import { KIND_LOOKS, type Trip, type TripDay, type TripItem } from './trip-labels.ts';

const KINDS = Object.keys(ITEM_KINDS) as ItemKind[];

const airportName = ({ name, code }: Airport): string => `${name} (${code})`;

function flightItem(segment: Segment): RouterInputs['trips']['addFlights']['flights'][number] {
  const { flight, departs, arrives, fromAirport, toAirport, pnr } = segment;
  return {
    title: `${flight} ${fromAirport.city ?? segment.from} to ${toAirport.city ?? segment.to}`,
    day: localDay(departs),
    time: localClock(departs),
    zone: fromAirport.zone,
    place: airportName(fromAirport),
    endDay: localDay(arrives),
    endTime: localClock(arrives),
    endZone: toAirport.zone,
    endPlace: airportName(toAirport),
    reference: pnr,
  };
}

function withItemAt(days: TripDay[], id: string, date: Day, index: number): TripDay[] {
  const moved = days.flatMap(({ items }) => items).filter((item) => item.id === id);
  return days.map((day) => {
    const others = day.items.filter((item) => item.id !== id);
    return { ...day, items: day.date === date ? others.toSpliced(index, 0, ...moved) : others };
  });
}

function Warnings({ days }: { days: TripDay[] }): ReactNode {
  const nights = days.filter(({ night }) => night?.kind === 'none').length;
  const overlaps = days.flatMap(({ items }) => items).filter((item) => item.overlaps).length;
  const warnings = [
    nights > 0 && `${plural(nights, 'night has', 'nights have')} no stay.`,
    overlaps > 0 && `${overlaps} items overlap.`,
  ].filter(Boolean);
  return warnings.length > 0 && <Notice tone="warning">{warnings.join(' ')}</Notice>;
}

export function Planner({ trip, mayEdit }: { trip: Trip; mayEdit: boolean }): ReactNode {
  const { id: tripId, startDate } = trip;
  const [draft, setDraft] = useState<ItemDraft>();
  const [isPasting, setPasting] = useState(false);
  // A dropped item is shown in its new place until the trip has been read again.
  const [dropped, setDropped] = useState<{ over: Trip; days: TripDay[] }>();
  const days = dropped?.over === trip ? dropped.days : trip.days;
  const isEmpty = days.every(({ items }) => items.length === 0);
  const place = trpc.trips.placeItem.useMutation();
  const add = trpc.trips.addItem.useMutation();
  const addFlights = trpc.trips.addFlights.useMutation();
  const remove = trpc.trips.removeItem.useMutation();

  function put(id: string, day: Day, index: number): void {
    setDropped({ over: trip, days: withItemAt(days, id, day, index) });
    place.mutateAsync({ id, day, index }).catch((error: unknown) => {
      setDropped(undefined);
      toast.refusal(error);
    });
  }

  function drop({ draggableId, source, destination: to }: DropResult): void {
    if (to && (to.droppableId !== source.droppableId || to.index !== source.index))
      put(draggableId, to.droppableId as Day, to.index);
  }

  /** One place up or down, and from either end of a day into the next day. False where the trip ends. */
  function step(item: TripItem, by: 1 | -1): false | (() => void) {
    const at = days.findIndex(({ items }) => items.includes(item));
    const [day, next] = [days[at], days[at + by]];
    const index = (day?.items.indexOf(item) ?? 0) + by;
    if (day?.items[index]) return () => put(item.id, day.date, index);
    return next !== undefined && (() => put(item.id, next.date, by === 1 ? 0 : next.items.length));
  }

  async function discard(item: TripItem): Promise<void> {
    await remove.mutateAsync({ id: item.id });
    toast.success(`${item.title} removed`, { undo: () => add.mutateAsync({ ...itemValues(item), tripId }) });
  }

  const controls: PlanControls = {
    open: setDraft,
    addStay({ date, zone }) {
      const checkOut = days.find((day) => day.date > date && day.night?.kind !== 'none');
      setDraft({ kind: 'stay', day: date, zone, endDay: checkOut?.date ?? addDays(date, 1) });
    },
    actionsOf(item) {
      const [up, down] = [step(item, -1), step(item, 1)];
      return [
        { label: 'Edit', icon: Pencil, run: () => setDraft(item) },
        up && { label: 'Move up', icon: ArrowUp, run: up },
        down && { label: 'Move down', icon: ArrowDown, run: down },
        { label: 'Remove', icon: Trash2, danger: true, run: () => discard(item) },
      ];
    },
  };

  function start(kind: ItemKind): void {
    const bedless = kind === 'stay' && days.find(({ night }) => night?.kind === 'none');
    if (bedless) controls.addStay(bedless);
    else setDraft({ kind, day: startDate, zone: kind === 'flight' ? trip.zone : days[0]?.zone });
  }

  return (
    <Stack gap="3">
      {mayEdit && (
        <Flex gap="1" wrap="wrap" align="center">
          <ActionButton
            size="xs"
            action={{ label: 'Paste flights', icon: ClipboardPaste, run: () => setPasting(true) }}
          />
          <Text color="fg.muted" ms="3" me="1" hideBelow="md">
            Add
          </Text>
          {KINDS.map((kind) => {
            const Icon = KIND_LOOKS[kind].icon;
            return (
              <Button
                key={kind}
                size="xs"
                variant="ghost"
                aria-label={`Add ${kind}`}
                onClick={() => start(kind)}
              >
                <Icon />
                {ITEM_KINDS[kind]}
              </Button>
            );
          })}
        </Flex>
      )}
      {mayEdit && !isEmpty && <Warnings days={days} />}
      <DragDropContext
        nonce={nonce}
        onDragEnd={drop}
        dragHandleUsageInstructions="Press the space bar to lift it, the up and down arrows to move it, and the space bar to drop it. Its menu moves it to another day."
      >
        {days.map((day, index) => (
          <PlannerDay key={day.date} day={day} number={index + 1} controls={mayEdit ? controls : undefined} />
        ))}
      </DragDropContext>
      {draft && <ItemDialog tripId={tripId} draft={draft} onClose={() => setDraft(undefined)} />}
      {isPasting && (
        <PasteFlights
          onAdd={(segments) => addFlights.mutateAsync({ tripId, flights: segments.map(flightItem) })}
          onClose={() => setPasting(false)}
        />
      )}
    </Stack>
  );
}
