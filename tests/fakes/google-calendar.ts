import { randomBytes } from 'node:crypto';
import { Temporal } from 'temporal-polyfill';
import type { GoogleEvent, GoogleTime } from '#server/integrations/google-calendar.ts';
import { type GoogleApi, type GoogleCall, googleError } from './google.ts';
import type { Reply } from './http.ts';

const PATHS = /^\/calendar\/v3\/calendars\/primary\/events(?:\/([^/]+))?$/;
const INSTANCE = /^(.+)_(\d{4})(\d\d)(\d\d)(?:T(\d\d)(\d\d)(\d\d)Z)?$/;
const NOT_WITH_TOKEN = ['timeMin', 'timeMax', 'updatedMin', 'q', 'orderBy', 'iCalUID'];

type Stored = GoogleEvent & { id: string; etag: string };

const ok = (json: unknown): Reply => ({ status: 200, json });
const changeOf = ({ etag }: Stored) => Number(JSON.parse(etag));
const instantOf = ({ date, dateTime }: GoogleTime) => Date.parse(dateTime ?? date!);

/** Google answers in the calendar's own zone, whichever the event was written in. */
function asAnswered({ date, dateTime, timeZone }: GoogleTime): GoogleTime {
  if (!dateTime) return { date };
  const zoned = /(Z|[+-]\d\d:\d\d)$/.test(dateTime)
    ? Temporal.Instant.from(dateTime).toZonedDateTimeISO('UTC')
    : Temporal.PlainDateTime.from(dateTime).toZonedDateTime(timeZone!);
  return { dateTime: zoned.withTimeZone('Asia/Manila').toString({ timeZoneName: 'never' }), timeZone };
}

function faultIn({ id, start, end, recurrence, recurringEventId }: GoogleEvent): Reply | undefined {
  if (!recurringEventId && !/^[a-v\d]{5,1024}$/.test(id!)) return googleError(400, 'invalid', 'Invalid id');
  if (
    !start ||
    !end ||
    [start, end].some(({ date, dateTime }) => !date === !dateTime) ||
    !start.date !== !end.date
  )
    return googleError(400, 'badRequest');
  if (recurrence?.length && start.dateTime && !start.timeZone) return googleError(400, 'required');
  const length = instantOf(asAnswered(end)) - instantOf(asAnswered(start));
  if (length < (start.date ? 1 : 0)) return googleError(400, 'timeRangeEmpty');
}

/** Google Calendar's events. Lists come a few at a time, after an empty page. */
export function fakeCalendar(now: () => Date = () => new Date()) {
  const accounts = new Map<string, Map<string, Stored>>();
  let changes = 0;
  let oldestToken = 0;
  let pageSize = 2;

  const eventsOf = (account: string) =>
    accounts.get(account) ?? accounts.set(account, new Map()).get(account)!;

  function store(account: string, event: GoogleEvent): Stored {
    const stored = {
      status: 'confirmed',
      iCalUID: `${event.id}@google.com`,
      ...event,
      id: event.id!,
      start: asAnswered(event.start!),
      end: asAnswered(event.end!),
      etag: `"${++changes}"`,
      updated: now().toISOString(),
    };
    eventsOf(account).set(stored.id, stored);
    return stored;
  }

  /** A date of a series is found by its id even before it has been changed. */
  function find(account: string, id: string): Stored | undefined {
    const [, seriesId, year, month, day, hour, minute, second] = INSTANCE.exec(id) ?? [];
    const series = eventsOf(account).get(seriesId);
    const stored = eventsOf(account).get(id);
    if (stored || !series?.recurrence?.length || !hour !== !series.start!.dateTime) return stored;
    const begins = Date.parse(`${year}-${month}-${day}T${hour ?? '00'}:${minute ?? '00'}:${second ?? '00'}Z`);
    const at = (ms: number): GoogleTime => {
      const dateTime = new Date(ms).toISOString();
      return hour
        ? asAnswered({ dateTime, timeZone: series.start!.timeZone })
        : { date: dateTime.slice(0, 10) };
    };
    const end = at(begins + instantOf(series.end!) - instantOf(series.start!));
    const own = { id, recurringEventId: seriesId, originalStartTime: at(begins), start: at(begins), end };
    return { ...series, ...own, recurrence: undefined };
  }

  function listed(event: Stored): GoogleEvent {
    const { id, status, recurringEventId, originalStartTime } = event;
    return status === 'cancelled' ? { id, status, recurringEventId, originalStartTime } : event;
  }

  function list(account: string, query: URLSearchParams): Reply {
    const token = query.get('syncToken');
    if (token && (NOT_WITH_TOKEN.some((name) => query.has(name)) || query.get('showDeleted') === 'false'))
      return googleError(400, 'invalid');
    if (token && Number(token) < oldestToken) return googleError(410, 'fullSyncRequired');
    const since = Number(query.get('pageToken') ?? token ?? 0);
    const rest = [...eventsOf(account).values()]
      .filter((event) => changeOf(event) > since && (query.get('iCalUID') ?? event.iCalUID) === event.iCalUID)
      .toSorted((a, b) => changeOf(a) - changeOf(b));
    if (!query.has('pageToken') && rest.length > pageSize)
      return ok({ items: [], nextPageToken: `${since}` });
    const page = rest.slice(0, pageSize);
    const next =
      rest.length > pageSize
        ? { nextPageToken: `${changeOf(page.at(-1)!)}` }
        : { nextSyncToken: `${changes}` };
    return ok({ items: page.map(listed), ...next });
  }

  function answer({ account, method, path, query, headers, body }: GoogleCall & { account: string }): Reply {
    const id = PATHS.exec(path)![1];
    const sent: GoogleEvent = body.length > 0 ? JSON.parse(body.toString()) : {};
    const write = (event: GoogleEvent) => faultIn(event) ?? ok(store(account, event));
    if (!id && method === 'GET') return list(account, query);
    if (!id) return find(account, sent.id!) ? googleError(409, 'duplicate') : write(sent);

    const event = find(account, id);
    if (!event) return googleError(404, 'notFound');
    if (method === 'GET') return ok(event);
    if ((headers['if-match'] ?? event.etag) !== event.etag) return googleError(412, 'conditionNotMet');
    if (method === 'PUT') return write({ ...sent, id, iCalUID: event.iCalUID });
    if (method === 'PATCH')
      return write({
        ...event,
        ...sent,
        start: { ...event.start, ...sent.start },
        end: { ...event.end, ...sent.end },
      });
    if (event.status === 'cancelled') return googleError(410, 'deleted');
    store(account, { ...event, status: 'cancelled' });
    return { status: 204 };
  }

  const api: GoogleApi = {
    paths: PATHS,
    scopes: ['calendar.events'],
    answer,
    reset() {
      accounts.clear();
      oldestToken = 0;
      pageSize = 2;
    },
  };
  return {
    ...api,
    setPageSize: (size: number) => void (pageSize = size),
    expireSyncTokens: () => void (oldestToken = ++changes),
    /** What a person does in Google Calendar itself. */
    of: (account: string) => ({
      events: () => [...eventsOf(account).values()].filter(({ status }) => status !== 'cancelled'),
      get: (id: string) => find(account, id)!,
      add: (event: GoogleEvent) => store(account, { id: randomBytes(8).toString('hex'), ...event }).id,
      edit: (id: string, edits: GoogleEvent) => void store(account, { ...find(account, id), ...edits }),
      remove: (id: string) => void store(account, { ...find(account, id), status: 'cancelled' }),
      /** Deleted so long ago that no trace is left. */
      forget: (id: string) => void eventsOf(account).delete(id),
    }),
  };
}
