import { afterAll, beforeEach } from 'vitest';
import { dueCalendars, syncCalendar } from '#server/features/google-calendar/sync-calendar.ts';
import { MINUTE_MS } from '#shared/days.ts';
import type { Role } from '#shared/permissions.ts';
import { fakeCalendar } from '../fakes/google-calendar.ts';
import { type GoogleApi, startGoogle } from '../fakes/google.ts';
import { useApp } from '../support/app.ts';

export const WRITES = /^(POST|PUT|PATCH|DELETE) \/calendar/;
export const LISTS = /^GET .*events$/;

export const days = (start: string, end: string) => ({ start: { date: start }, end: { date: end } });

export const copyId = (id: string) => `lke${id.replaceAll('-', '')}`;
export const at = (dateTime: string, timeZone = 'Asia/Manila') => ({ dateTime, timeZone });

export async function useGoogleCalendar(...others: GoogleApi[]) {
  const calendar = fakeCalendar(() => app.clock.now());
  const google = await startGoogle(calendar, ...others);
  const app = useApp(google.settings);
  beforeEach(() => google.reset());
  afterAll(() => google.close());

  const wait = (minutes = 1) => app.travelTo(new Date(+app.clock.now() + minutes * MINUTE_MS).toISOString());

  /** Lets time pass, and gives a turn to each calendar that is due. */
  async function sync(minutes = 6) {
    await wait(minutes);
    for (const { grantId } of await dueCalendars(app.ctx)) await syncCalendar(app.ctx, grantId);
  }

  async function connected(role: Role = 'manager', account = 'ana@example.com') {
    const { api, user } = await app.as(role);
    const connect = async (as = account) =>
      api.google.finish.mutate(
        google.allow((await api.google.connectCalendar.mutate()).url, { account: as }),
      );
    await connect();
    const items = async () =>
      (await api.calendar.window.query({ from: '2027-03-01', to: '2027-04-30', layers: ['events'] })).items;
    /** March and April, as `03-08 07:00 Title`. */
    const agenda = async () =>
      (await items())
        .map(({ startDate, startTime, title }) =>
          [startDate.slice(5), startTime, title].filter(Boolean).join(' '),
        )
        .toSorted();
    async function edit(id: string, changes: object) {
      await wait();
      const { version } = await api.calendar.get.query({ id });
      await api.calendar.update.mutate({ id, version, ...changes });
      await wait();
    }
    return { api, user, connect, items, agenda, edit, there: calendar.of(account) };
  }

  return { app, google, calendar, wait, sync, connected };
}
