import { completeBookings } from '#server/features/bookings/complete-bookings.ts';
import { expireContracts } from '#server/features/contracts/close-contract.ts';
import { runSteps } from '#server/features/jobs/schedule-runs.ts';
import { loyaltySteps } from '#server/features/loyalty/daily.ts';
import { mailSettings } from '#server/features/mail/mail-account.ts';
import { expireQuotes } from '#server/features/quotes/expire-quotes.ts';
import { writeSettings } from '#server/features/settings/setting.ts';
import { advanceTrips } from '#server/features/trips/advance-trips.ts';
import { actorOf } from '#server/features/users/actor-of.ts';
import { createUser } from '#server/features/users/create-user.ts';
import type { Context, UserContext } from '#server/platform/context.ts';
import { handleEvent, pendingEvents } from '#server/platform/events.ts';
import { pauseOutgoing } from '#server/platform/outgoing.ts';
import type { Runtime } from '#server/platform/runtime.ts';
import {
  addDays,
  type Day,
  daysBetween,
  HOUR_MS,
  manilaDay,
  MINUTE_MS,
  startOfManilaDay,
  startOfMonth,
} from '#shared/days.ts';
import { SCHEDULES } from '#worker/schedule.ts';
import { planBookkeeping } from './bookkeeping.ts';
import { planCatalogue } from './catalogue.ts';
import { planClientCare } from './client-care.ts';
import { openClientBook } from './clients.ts';
import { planCruise } from './cruise.ts';
import { planDeskWork } from './desk-work.ts';
import { required, seededDice } from './dice.ts';
import { planMarketing } from './marketing.ts';
import { apiFor, type Office, type Step } from './office.ts';
import { planOpening } from './opening.ts';
import { planPapers } from './papers.ts';
import { planSale } from './sale.ts';
import { CURRENT_SALES, pastSales } from './stories.ts';
import { DEMO_PASSWORD, emailOf, type Login, LOGINS, STAFF } from './staff.ts';

const SEED = 18_980_612;
/** The current sales reach back this far. */
const FEWEST_DAYS = 100;

interface DemoOptions {
  /** Of history, taken back to the first of a month. */
  days?: number;
  /** Earlier sales, besides the current ones that every demo has. */
  sales?: number;
  onDay?: (date: Day, shareDone: number) => void;
}

type Diary = Map<number, { who: Login; step: Step }[]>;

async function hireStaff(ctx: Context): Promise<Map<Login, UserContext>> {
  const hired = new Map<Login, UserContext>();
  for (const login of LOGINS) {
    const { firstName, lastName, role } = STAFF[login];
    const account = { email: emailOf(login), firstName, lastName, password: DEMO_PASSWORD };
    const { id } = await createUser(ctx, { ...account, roles: [role] });
    hired.set(login, { ...ctx, actor: await actorOf(ctx, id) });
  }
  return hired;
}

async function relayEvents(ctx: Context, { eventHandlers }: Runtime): Promise<void> {
  for (let due = await pendingEvents(ctx, 100); due.length > 0; due = await pendingEvents(ctx, 100)) {
    for (const { eventId } of due) await handleEvent(ctx, eventHandlers, eventId);
  }
}

function planStory(office: Office, sales: number): void {
  planOpening(office);
  const catalogue = planCatalogue(office);
  const clients = openClientBook(office);
  for (const story of [...pastSales(office, sales), ...CURRENT_SALES])
    planSale({ office, catalogue, clients }, story);
  planCruise({ office, catalogue, clients });
  planClientCare(office, clients, sales);
  planBookkeeping(office);
  planPapers(office, clients);
  planMarketing(office, clients);
  planDeskWork(office, clients);
}

/** Fills an empty database with a sample agency, by living through its days up to the runtime's present. */
export async function buildDemo(
  runtime: Runtime,
  { days = 365, sales = 52, onDay }: DemoOptions = {},
): Promise<void> {
  const present = runtime.ctx.clock.now();
  const today = manilaDay(present);
  const firstDay = daysBetween(today, startOfMonth(addDays(today, -Math.max(days, FEWEST_DAYS))));
  const date = (day: number): Day => addDays(today, day);
  let now = startOfManilaDay(date(firstDay)).getTime() + 8 * HOUR_MS;

  // No job is queued: events are relayed here, and the worker's first sweep finds the rest.
  const skip = (): Promise<void> => Promise.resolve();
  const queue = { ...runtime.ctx.queue, add: skip, addAt: skip };
  const ctx: Context = { ...runtime.ctx, queue, clock: { now: () => new Date(now) } };
  await pauseOutgoing(ctx, 'demo');
  const staff = await hireStaff(ctx);
  const contextOf = (login: Login): UserContext => required(staff.get(login), login);

  const diary: Diary = new Map();
  planStory(
    {
      ctx,
      dice: seededDice(SEED),
      firstDay,
      date,
      on: (day, who, step) => diary.set(day, [...(diary.get(day) ?? []), { who, step }]),
      idOf: (login) => contextOf(login).actor.id,
    },
    sales,
  );

  for (let day = firstDay; day <= 0; day++) {
    const steps = diary.get(day);
    if (!steps) continue;
    const midnight = startOfManilaDay(date(day)).getTime();
    now = Math.max(now, midnight);
    for (const run of [expireQuotes, expireContracts, advanceTrips, completeBookings]) await run(ctx);
    await loyaltySteps.giveBirthdayMiles(ctx);

    // Office hours, or as much of them as today has had.
    const closes = Math.min(midnight + 18 * HOUR_MS - MINUTE_MS, present.getTime());
    const opens = Math.max(midnight, Math.min(midnight + 9 * HOUR_MS, closes - HOUR_MS));
    for (const [index, { who, step }] of steps.entries()) {
      now = opens + Math.floor(((closes - opens) * (index + 0.6)) / steps.length);
      await step(apiFor(contextOf(who)), contextOf(who));
      await relayEvents(ctx, runtime);
    }
    onDay?.(date(day), (day - firstDay) / -firstDay);
  }

  now = present.getTime();
  for (const name of ['daily', 'hourly'] as const) await runSteps(ctx, name, SCHEDULES[name](runtime));
  await relayEvents(ctx, runtime);
  // It opens the composers. Last, or a year of quotes and invoices would be waiting in the outbox.
  await writeSettings(ctx, mailSettings, { from: 'hello@example.com' });
}
