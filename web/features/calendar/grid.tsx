import '@fullcalendar/react/skeleton.css';
import '@fullcalendar/react/themes/classic/theme.css';
import './calendar.css';
import { Box } from '@chakra-ui/react';
import FullCalendar, {
  type DayHeaderInfo,
  type EventApi,
  type EventDisplayInfo,
  type EventInput,
} from '@fullcalendar/react';
import dayGrid from '@fullcalendar/react/daygrid';
import interaction from '@fullcalendar/react/interaction';
import list from '@fullcalendar/react/list';
import classic from '@fullcalendar/react/themes/classic';
import timeGrid from '@fullcalendar/react/timegrid';
import { type ReactNode, useMemo } from 'react';
import { addDays, type Day, TIME_ZONE } from '#shared/days.ts';
import { useCan } from '#web/app/viewer.ts';
import { toast } from '#web/ui/toast.ts';
import { GRID_LOOK } from './grid-look.ts';
import { AGENDA_DAYS, type CalendarState } from './use-calendar-state.ts';
import type { Move, NewTimes } from './use-move.ts';
import { type Item, LAYER_LOOKS } from './wording.ts';

const PLUGINS = [classic, dayGrid, timeGrid, list, interaction];
const VIEW_TYPES = { month: 'dayGridMonth', week: 'timeGridWeek', day: 'timeGridDay', agenda: 'agenda' };
const DAY_HEADER = {
  dayHeaderFormat: { weekday: 'short', day: 'numeric' },
  dayHeaderContent: ({ weekdayText, dayNumberText }: DayHeaderInfo) => `${weekdayText} ${dayNumberText}`,
} as const;
const VIEWS = { agenda: { type: 'list', duration: { days: AGENDA_DAYS } }, timeGrid: DAY_HEADER };
/** Rows of all-day entries before “more”. A month shows as many as fit. */
const MOST_ROWS = { month: true, week: 4, day: 8, agenda: false };
const CLOCK = { hour: '2-digit', minute: '2-digit', hourCycle: 'h23' } as const;

const color = (item: Item, shade: string): string =>
  `var(--chakra-colors-${LAYER_LOOKS[item.layer].palette}-${shade})`;
const itemOf = (event: EventApi): Item => event.extendedProps.item as Item;

/** A crowded day shows trips and appointments before its tasks, and finished tasks last. */
function rankOf({ layer, status }: Item): number {
  if (status === 'done') return 2;
  return layer === 'tasks' ? 1 : 0;
}

function toEntry(item: Item, mayEdit: boolean): EventInput {
  const { layer, startDate, startTime, endDate, endTime } = item;
  const isMovable = mayEdit && item.version !== null;
  return {
    id: `${layer}/${item.id}/${item.occurrence}`,
    title: item.title,
    allDay: !startTime,
    start: startTime ? `${startDate}T${startTime}` : startDate,
    end: endTime ? `${endDate}T${endTime}` : addDays(endDate, 1),
    startEditable: isMovable,
    durationEditable: isMovable && layer === 'events',
    color: color(item, 'subtle'),
    contrastColor: color(item, 'fg'),
    extendedProps: { item, rank: rankOf(item) },
  };
}

/** FullCalendar writes these texts on Manila's clock, and an all-day end as the day after. */
function timesOf({
  allDay,
  startStr,
  endStr,
}: Pick<EventApi, 'allDay' | 'startStr' | 'endStr'>): Required<NewTimes> {
  const startDate = startStr.slice(0, 10) as Day;
  const end = endStr.slice(0, 10) as Day;
  if (allDay)
    return { startDate, startTime: null, endDate: endStr ? addDays(end, -1) : startDate, endTime: null };
  return {
    startDate,
    startTime: startStr.slice(11, 16),
    endDate: endStr ? end : startDate,
    endTime: endStr.slice(11, 16) || null,
  };
}

function renderEntry({ event, view, isStart }: EventDisplayInfo): ReactNode {
  const item = itemOf(event);
  const { icon: Icon, noun } = LAYER_LOOKS[item.layer];
  const isAgenda = view.type === 'agenda';
  const time = (isStart && item.startTime) || (isAgenda && (item.startTime ? 'Cont.' : 'All day'));
  return (
    <span className="calendar-entry" title={item.title} data-status={item.status} data-view={view.type}>
      {time && <time>{time}</time>}
      {(isAgenda || !time) && (
        <Icon size={isAgenda ? 15 : 12} color={color(item, 'fg')} role="img" aria-label={noun} />
      )}
      <b>
        {item.title}
        {item.status !== 'confirmed' && ` (${item.status})`}
      </b>
    </span>
  );
}

interface Props {
  state: CalendarState;
  /** Undefined until they have loaded. */
  items: Item[] | undefined;
  move: Move;
  onOpen: (item: Item) => void;
  onSelect: (times: Required<NewTimes>) => void;
}

export function Grid({ state, items, move, onOpen, onSelect }: Props): ReactNode {
  const can = useCan();
  const mayEdit = can('operations:edit');
  const entries = useMemo(() => items?.map((item) => toEntry(item, mayEdit)) ?? [], [items, mayEdit]);
  const { view, date } = state;

  async function dropped({ event, revert }: { event: EventApi; revert: () => void }): Promise<void> {
    const moved = await move(itemOf(event), timesOf(event)).catch(toast.refusal);
    if (!moved) revert();
  }

  return (
    <Box css={GRID_LOOK}>
      <FullCalendar
        key={`${view} ${date}`}
        plugins={PLUGINS}
        views={VIEWS}
        initialView={VIEW_TYPES[view]}
        initialDate={date}
        timeZone={TIME_ZONE}
        headerToolbar={false}
        borderless
        height={view === 'agenda' ? 'auto' : 'max(36rem, 100dvh - 17.5rem)'}
        fixedWeekCount={false}
        scrollTime="06:45"
        allDayText="All day"
        slotHeaderFormat={CLOCK}
        nowIndicator
        dayMaxEvents={MOST_ROWS[view]}
        eventMaxStack={4}
        eventMinHeight={26}
        slotEventOverlap={false}
        noEventsText={
          items ? 'Nothing on these days. Events, trips and tasks that are due appear here.' : 'Loading…'
        }
        dayHeaderInnerClass="calendar-heading"
        slotHeaderInnerClass="calendar-heading"
        allDayHeaderInnerClass="calendar-heading"
        dayCellTopInnerClass={({ isToday }) => (isToday ? 'calendar-today' : '')}
        moreLinkClass="calendar-more"
        listItemEventBeforeClass="calendar-dot"
        events={entries}
        eventOrder="rank,start,-duration,allDay,title"
        eventDisplay="block"
        eventContent={renderEntry}
        eventInteractive
        eventClick={({ event }) => onOpen(itemOf(event))}
        eventAllow={({ allDay }, event) => allDay || !event || itemOf(event).layer === 'events'}
        eventDrop={(change) => void dropped(change)}
        eventResize={(change) => void dropped(change)}
        selectable={can('operations:create')}
        select={(slot) => onSelect(timesOf(slot))}
      />
    </Box>
  );
}
