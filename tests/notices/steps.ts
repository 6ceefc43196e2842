import { hourlyChecks } from '#server/features/notices/hourly-checks.ts';
import { handleEvent, pendingEvents } from '#server/platform/events.ts';
import { type TestApp, useApp } from '#tests/support/app.ts';

export type Person = Awaited<ReturnType<TestApp['as']>>;

export function useChecks() {
  const app = useApp();

  /** Runs the checks at a Manila time, twice over at once, as two workers might. */
  async function checkAt(time: string) {
    await app.travelTo(`${time[2] === '-' ? '2027-' : ''}${time.replace(' ', 'T')}:00+08:00`);
    for (const check of Object.values(hourlyChecks)) await Promise.all([check(app.ctx), check(app.ctx)]);
  }

  async function relayEvents() {
    for (const { eventId } of await pendingEvents(app.ctx, 100))
      await handleEvent(app.ctx, app.runtime.eventHandlers, eventId);
  }

  /** What is in the bell, which is then emptied: so every test also shows that a deleted notice stays away. */
  async function take({ api }: Person) {
    const { items } = await api.notifications.list.query({});
    for (const { id } of items) await api.notifications.delete.mutate({ id });
    return items.toSorted((a, b) => a.message.localeCompare(b.message));
  }

  const heard = async (person: Person) =>
    (await take(person)).map(({ priority, message }) => `${priority}: ${message}`);

  async function heardAt(time: string, person: Person) {
    await checkAt(time);
    return heard(person);
  }

  return { app, checkAt, heard, heardAt, relayEvents, take };
}
