import { AppError } from '#server/platform/errors.ts';
import { forEachPaced } from '#server/platform/tables/paced.ts';
import { sha256 } from '#server/platform/tokens.ts';
import { formatDay } from '#shared/days.ts';
import { type ImportRow, MAX_FILE_EVENTS } from '#shared/features/calendar-files.ts';
import { inManila, type Series } from '../calendar/series.ts';
import { type Component, keyword, readCalendars, Unreadable } from './ics-components.ts';
import { type Block, readBlock, type Reading, textOf, titleOf } from './ics-event.ts';
import { instantOf } from './ics-times.ts';
import { zonesOf } from './ics-zones.ts';

/** All that a file says under one UID. An invitation to one date of a series has changes and no main block. */
export interface FileEvent {
  uid: string;
  main: Block | null;
  changes: Block[];
}

const MAX_UID_LENGTH = 255;
const NOT_EVENTS = new Map([
  ['VTODO', 'It is a to-do, not an event.'],
  ['VJOURNAL', 'It is a journal note, not an event.'],
  ['VFREEBUSY', 'It is a list of busy times, not an event.'],
]);

export function rowOf(series: Series, outcome: ImportRow['outcome'], ...notes: string[]): ImportRow {
  const { startDate, startTime } = inManila(series, series.zone);
  const when = [formatDay(startDate), startTime].filter(Boolean).join(' ');
  return { outcome, title: series.title, when, note: notes.join(' ') || null };
}

function uidOf(component: Component, { series }: Block): string {
  const uid = textOf(component, 'UID');
  if (uid && uid.length <= MAX_UID_LENGTH) return uid;
  return sha256(
    uid || JSON.stringify([series.title, series.start, series.end, series.zone, series.location]),
  );
}

function isOlder(block: Block, other: Block): boolean {
  const order = (block.sequence ?? 0) - (other.sequence ?? 0);
  return (order || Number(block.revisedAt) - Number(other.revisedAt)) < 0;
}

/** Every event of a file is either in `events` or, with its reason, in `leftOut`. */
export async function readIcs(
  bytes: Buffer,
  year: number,
): Promise<{ events: FileEvent[]; leftOut: ImportRow[] }> {
  const entries = (await readCalendars(bytes)).flatMap((calendar): [Component, Reading][] => {
    const reading = { findZone: zonesOf(calendar, year), cancels: keyword(calendar, 'METHOD') === 'CANCEL' };
    return calendar.children
      .filter(({ name }) => name === 'VEVENT' || NOT_EVENTS.has(name))
      .map((component) => [component, reading]);
  });
  if (entries.length > MAX_FILE_EVENTS)
    throw new AppError('TOO_MANY_EVENTS', { limit: MAX_FILE_EVENTS.toLocaleString('en-PH') });

  const leftOut: ImportRow[] = [];
  const byUid = new Map<string, Map<number | null, Block>>();
  await forEachPaced(entries, ([component, reading]) => {
    try {
      if (component.name !== 'VEVENT') throw new Unreadable(NOT_EVENTS.get(component.name));
      const block = readBlock(component, reading);
      const uid = uidOf(component, block);
      const blocks = byUid.get(uid) ?? new Map<number | null, Block>();
      const date = block.replaces && instantOf(block.replaces).getTime();
      const twin = blocks.get(date);
      const [kept, dropped] = twin && isOlder(block, twin) ? [twin, block] : [block, twin];
      byUid.set(uid, blocks.set(date, kept));
      if (dropped)
        leftOut.push(rowOf(dropped.series, 'left_out', 'The file has it twice, and the newer one is used.'));
    } catch (error) {
      if (!(error instanceof Unreadable)) throw error;
      leftOut.push({ outcome: 'left_out', title: titleOf(component), when: null, note: error.message });
    }
  });

  const events = [...byUid].map(([uid, blocks]) => ({
    uid,
    main: blocks.get(null) ?? null,
    changes: [...blocks.values()].filter(({ replaces }) => replaces),
  }));
  return { events, leftOut };
}
