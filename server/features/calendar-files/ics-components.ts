import { AppError } from '#server/platform/errors.ts';
import { decodeText } from '#server/platform/tables/decode.ts';
import { forEachPaced } from '#server/platform/tables/paced.ts';

export interface Property {
  value: string;
  parameters: Map<string, string>;
}

/** A block between BEGIN and END. */
export interface Component {
  name: string;
  properties: Map<string, Property[]>;
  children: Component[];
  ended: boolean;
}

/** What makes one event unusable, worded for the person who imports it. The rest of the file is still read. */
export class Unreadable extends Error {}

const FOLD = /(?:\r*\n|\r)[ \t]/g;
const MAX_HEAD = 2000;
const HEAD = /^([\w-]+)((?:;(?:"[^"]*"|[^":])*)?):/;
const PARAMETER = /;([\w-]+)=(?:"([^"]*)"|([^;]*))/g;
const TOP_LEVEL = new Set(['VEVENT', 'VTODO', 'VJOURNAL', 'VFREEBUSY', 'VTIMEZONE']);

export const first = (component: Component, name: string): Property | undefined =>
  component.properties.get(name)?.[0];

export const keyword = (component: Component, name: string): string | undefined =>
  first(component, name)?.value.trim().toUpperCase();

const notACalendar = (what: string): AppError => new AppError('NOT_A_CALENDAR', { what });

function linesOf(bytes: Buffer): string[] {
  if (bytes.length === 0) throw notACalendar('empty');
  if (bytes.toString('latin1', 0, 2) === 'PK')
    throw notACalendar('a zip archive, which must be unpacked first');
  // Some programs fold a line in the middle of a character, so single bytes are joined before they are decoded.
  const joined = bytes.includes(0)
    ? bytes
    : Buffer.from(bytes.toString('latin1').replace(/\r?\n[ \t]/g, ''), 'latin1');
  try {
    return decodeText(joined)
      .replace(/\r+/g, '\r')
      .replace(FOLD, '')
      .split(/[\r\n]+/);
  } catch (error) {
    throw error instanceof AppError ? notACalendar('not a calendar') : error;
  }
}

function parametersOf(text: string): Map<string, string> {
  const pairs = [...text.matchAll(PARAMETER)];
  return new Map(pairs.map(([, name = '', quoted, plain = '']) => [name.toUpperCase(), quoted ?? plain]));
}

/** Each calendar in the file, with its values as they are written. */
export async function readCalendars(bytes: Buffer): Promise<Component[]> {
  const calendars: Component[] = [];
  const open: Component[] = [];

  function begin(name: string): void {
    const component: Component = { name, properties: new Map(), children: [], ended: false };
    // A missing END must not hide the events that follow it.
    if (name === 'VCALENDAR') open.length = 0;
    else if (TOP_LEVEL.has(name)) open.length = Math.min(open.length, 1);
    const siblings = name === 'VCALENDAR' ? calendars : open.at(-1)?.children;
    siblings?.push(component);
    if (siblings) open.push(component);
  }

  await forEachPaced(linesOf(bytes), (written) => {
    const line = written.trimStart();
    const [head, rawName = '', parameters = ''] = HEAD.exec(line.slice(0, MAX_HEAD)) ?? [];
    if (!head) return;
    const [name, value, current] = [rawName.toUpperCase(), line.slice(head.length), open.at(-1)];
    if (name === 'BEGIN') return begin(value.trim().toUpperCase());
    if (!current) return;
    if (name === 'END') {
      current.ended = current.name === value.trim().toUpperCase();
      if (current.ended) open.pop();
      return;
    }
    const known = current.properties.get(name) ?? [];
    known.push({ value, parameters: parametersOf(parameters) });
    current.properties.set(name, known);
  });

  if (calendars.length === 0) throw notACalendar('not a calendar');
  if (calendars.some((calendar) => keyword(calendar, 'VERSION') === '1.0'))
    throw notACalendar('in the old vCalendar format (.vcs)');
  return calendars;
}
