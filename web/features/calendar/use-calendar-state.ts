import { useState } from 'react';
import { useSearchParams } from 'react-router';
import {
  addDays,
  addMonths,
  type Day,
  dayToDate,
  formatDay,
  isDay,
  manilaDay,
  startOfMonth,
} from '#shared/days.ts';
import { type Layer, LAYER_PERMISSIONS, LAYERS } from '#shared/features/calendar.ts';
import { useCan } from '#web/app/viewer.ts';

export const VIEWS = ['month', 'week', 'day', 'agenda'] as const;
export type View = (typeof VIEWS)[number];

export const AGENDA_DAYS = 14;
const STEPS = { week: 7, day: 1, agenda: AGENDA_DAYS };
const HIDDEN_KEY = 'calendar-hidden-layers';
const MONTH_NAME = new Intl.DateTimeFormat('en-US', { month: 'long', year: 'numeric', timeZone: 'UTC' });

export interface CalendarState {
  view: View;
  date: Day;
  today: Day;
  title: string;
  window: { from: Day; to: Day };
  /** The layers that this person may see, and those of them that are on. */
  offered: Layer[];
  layers: Layer[];
  show: (next: { view?: View; date?: Day }) => void;
  step: (by: 1 | -1) => void;
  toggle: (layer: Layer) => void;
}

const startOfWeek = (day: Day): Day => addDays(day, -dayToDate(day).getUTCDay());

function windowOf(view: View, date: Day): { from: Day; to: Day } {
  if (view === 'month')
    return {
      from: startOfWeek(startOfMonth(date)),
      to: addDays(startOfWeek(addDays(startOfMonth(date, 1), -1)), 6),
    };
  const from = view === 'week' ? startOfWeek(date) : date;
  return { from, to: addDays(from, STEPS[view] - 1) };
}

function titleOf(view: View, date: Day): string {
  if (view === 'month') return MONTH_NAME.format(dayToDate(date));
  const { from, to } = windowOf(view, date);
  return from === to ? formatDay(from) : `${formatDay(from).slice(0, 6)} – ${formatDay(to)}`;
}

/** The view and its date live in the URL, and the switched-off layers in this browser. */
export function useCalendarState(): CalendarState {
  const can = useCan();
  const [params, setParams] = useSearchParams();
  const [usualView] = useState<View>(() =>
    matchMedia('(max-width: 47.99rem)').matches ? 'agenda' : 'month',
  );
  const [hidden, setHidden] = useState(() => localStorage.getItem(HIDDEN_KEY)?.split(',') ?? []);
  const [today] = useState(() => manilaDay(new Date()));
  const view = VIEWS.find((name) => name === params.get('view')) ?? usualView;
  const asked = params.get('date') ?? '';
  const date = isDay(asked) ? asked : today;
  const offered = LAYERS.filter((layer) => can(LAYER_PERMISSIONS[layer]));

  const show: CalendarState['show'] = (next) =>
    setParams({ ...Object.fromEntries(params), ...next }, { replace: true, preventScrollReset: true });

  return {
    view,
    date,
    today,
    title: titleOf(view, date),
    window: windowOf(view, date),
    offered,
    layers: offered.filter((layer) => !hidden.includes(layer)),
    show,
    step: (by) => show({ date: view === 'month' ? addMonths(date, by) : addDays(date, by * STEPS[view]) }),
    toggle: (layer) => {
      const next = hidden.includes(layer) ? hidden.filter((other) => other !== layer) : [...hidden, layer];
      localStorage.setItem(HIDDEN_KEY, next.join(','));
      setHidden(next);
    },
  };
}
