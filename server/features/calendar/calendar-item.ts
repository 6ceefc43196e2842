import type { Day } from '#shared/days.ts';
import type { EventStatus, Layer } from '#shared/features/calendar.ts';
import type { ManilaTimes } from './series.ts';

/** One thing drawn on the calendar. */
export interface CalendarItem extends ManilaTimes {
  layer: Layer;
  /** The record's id, or the day for what has no record. With `occurrence` it is unique in its layer. */
  id: string;
  occurrence: string | null;
  title: string;
  detail: string | null;
  status: EventStatus | 'done';
  link: string | null;
  /** Present when it can be moved. */
  version: number | null;
}

export interface LayerItems {
  items: CalendarItem[];
  /** Says what was left out, when a limit was reached. */
  capped: string[];
}

export function dayItem(
  day: Day,
  item: Pick<CalendarItem, 'layer' | 'id' | 'title'> & Partial<CalendarItem>,
): CalendarItem {
  return {
    startDate: day,
    startTime: null,
    endDate: day,
    endTime: null,
    occurrence: null,
    detail: null,
    status: 'confirmed',
    link: null,
    version: null,
    ...item,
  };
}
