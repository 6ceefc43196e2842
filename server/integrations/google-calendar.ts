import type { calendar_v3 } from 'googleapis/build/src/apis/calendar/index.js';
import { type GoogleAccess, GoogleFailure } from './google.ts';

export type GoogleEvent = calendar_v3.Schema$Event;
export type GoogleTime = calendar_v3.Schema$EventDateTime;
type Listing = Pick<calendar_v3.Params$Resource$Events$List, 'syncToken' | 'pageToken' | 'iCalUID'>;

/** Makes one request with somebody's access, or throws a `GoogleFailure`. */
type Caller = <Answer>(call: (access: GoogleAccess) => Promise<Answer>) => Promise<Answer>;

/** The events of an account's own calendar. A write with an etag fails with 412 if the event has changed. */
export interface RemoteCalendar {
  list(listing: Listing): Promise<calendar_v3.Schema$Events>;
  /** A deleted event lingers as cancelled, and is null only once Google has forgotten it. */
  get(eventId: string): Promise<GoogleEvent | null>;
  /** Null when the id is taken. */
  insert(event: GoogleEvent): Promise<GoogleEvent | null>;
  replace(eventId: string, event: GoogleEvent): Promise<GoogleEvent>;
  patch(eventId: string, changes: GoogleEvent, etag?: string | null): Promise<GoogleEvent>;
  remove(eventId: string, etag?: string | null): Promise<void>;
}

const calendarId = 'primary';

export function wasRefused(error: unknown, ...statuses: number[]): error is GoogleFailure {
  if (!(error instanceof GoogleFailure) || error.kind !== 'refused') return false;
  return statuses.length === 0 || statuses.includes(error.status ?? 0);
}

function nullOn(...statuses: number[]): (error: unknown) => null {
  return (error) => {
    if (wasRefused(error, ...statuses)) return null;
    throw error;
  };
}

const ifMatch = (etag?: string | null): { headers: Record<string, string> } => ({
  headers: etag ? { 'If-Match': etag } : {},
});

export function remoteCalendar(caller: Caller): RemoteCalendar {
  const ask = <Data>(call: (events: calendar_v3.Resource$Events) => Promise<{ data: Data }>): Promise<Data> =>
    caller(async (access) => {
      const { calendar } = await import('googleapis/build/src/apis/calendar/index.js');
      return (await call(calendar({ version: 'v3', ...access }).events)).data;
    });
  return {
    list: (listing) => ask((events) => events.list({ calendarId, showDeleted: true, ...listing })),
    get: (eventId) => ask((events) => events.get({ calendarId, eventId })).catch(nullOn(404, 410)),
    insert: (requestBody) => ask((events) => events.insert({ calendarId, requestBody })).catch(nullOn(409)),
    replace: (eventId, requestBody) =>
      ask((events) => events.update({ calendarId, eventId, requestBody }, ifMatch(requestBody.etag))),
    patch: (eventId, requestBody, etag) =>
      ask((events) => events.patch({ calendarId, eventId, requestBody }, ifMatch(etag))),
    async remove(eventId, etag) {
      await ask((events) => events.delete({ calendarId, eventId }, ifMatch(etag))).catch(nullOn(404, 410));
    },
  };
}
