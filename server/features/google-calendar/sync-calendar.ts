import * as z from 'zod';
import { remoteCalendar } from '#server/integrations/google-calendar.ts';
import { GoogleFailure } from '#server/integrations/google.ts';
import { later } from '#server/platform/clock.ts';
import type { Context } from '#server/platform/context.ts';
import type { GoogleCalendar, GoogleGrant } from '#server/platform/generated/client.ts';
import { jobType } from '#server/platform/queue/jobs.ts';
import { MINUTE_MS } from '#shared/days.ts';
import { id } from '#shared/fields.ts';
import { callGoogle, retryTime } from '../google/call-google.ts';
import { usableGrants } from '../google/grants.ts';
import { actorOf } from '../users/actor-of.ts';
import { noteProblem } from './note-problem.ts';
import { pull } from './pull.ts';
import { dropLink, type Run } from './run.ts';
import { sendBirthday } from './send-birthday.ts';
import { settleEvent } from './settle-event.ts';
import { fetchNewEvent } from './take-event.ts';
import { linkNewBirthdays, linkNewEvents, type Unsettled, unsettledLinks } from './unsettled.ts';

export const syncCalendarJob = jobType('google-calendar', z.object({ grantId: id }));

const POLL_MS = 5 * MINUTE_MS;
const CALLS_PER_RUN = 100;
/** The rest after a run, for each request. It allows 400 a minute, of the 600 that Google gives a user. */
const REST_MS = 150;
const LONGEST_RUN_MS = 2 * MINUTE_MS;
/** A run that has not ended by then died with its process. */
const LEASE_MS = 5 * MINUTE_MS;

class TurnOver extends Error {}

type Account = Pick<GoogleGrant, 'userId' | 'account'>;

export async function calendarOf(ctx: Context, { userId, account }: Account): Promise<GoogleCalendar> {
  const now = ctx.clock.now();
  const data = { userId, account, dueAt: now, busyUntil: now };
  await ctx.db.googleCalendar.createMany({ data, skipDuplicates: true });
  return ctx.db.googleCalendar.findUniqueOrThrow({ where: { userId_account: { userId, account } } });
}

async function settle(ctx: Run, link: Unsettled): Promise<void> {
  if (link.agreed === null) return fetchNewEvent(ctx, link);
  if (!link.belongs || !link.eventId) {
    if (!link.isRemoved) await ctx.remote.remove(link.googleId);
    return dropLink(ctx, link);
  }
  const event = await ctx.db.calendarEvent.findFirst({
    where: { id: link.eventId, version: link.eventVersion ?? 0 },
    include: { overrides: true },
  });
  if (event) await (event.isBirthday ? sendBirthday : settleEvent)(ctx, link, event);
}

async function syncBothWays(ctx: Run): Promise<void> {
  await pull(ctx);
  for (;;) {
    // Google's events are met before ours are sent, in case they are the same ones.
    const where = { calendarId: ctx.calendar.id, isStale: true, eventId: null };
    if (!(await ctx.db.googleEventLink.count({ where }))) await linkNewEvents(ctx);
    const links = await unsettledLinks(ctx);
    if (links.length === 0 && (await linkNewBirthdays(ctx)) === 0) return;
    for (const link of links) await noteProblem(ctx, link, () => settle(ctx, link));
  }
}

function afterFailure(ctx: Context, calendar: GoogleCalendar, error: unknown): Partial<GoogleCalendar> {
  if (error instanceof TurnOver) return { dueAt: ctx.clock.now(), failures: 0, problem: null };
  // The grant itself says "Reconnect", and the work goes on as soon as it is done.
  if (error instanceof GoogleFailure && error.kind === 'reconnect') return { dueAt: ctx.clock.now() };
  const failures = calendar.failures + 1;
  if (error instanceof GoogleFailure) {
    const problem = `Google Calendar API error: ${error.message.replace(/^Google answered \d+: /, '')}`;
    return { dueAt: retryTime(ctx, failures, error), failures, problem };
  }
  ctx.log.error({ error, calendarId: calendar.id }, 'A Google calendar could not be synced');
  return { failures, problem: 'Something went wrong in Lakbay. An administrator can find it in the log.' };
}

/** Takes one bounded turn. All that is left to do is in the database, so nothing is lost when it fails. */
export async function syncCalendar(ctx: Context, grantId: string): Promise<void> {
  const grant = await ctx.db.googleGrant.findFirst({
    where: { ...(await usableGrants(ctx, 'calendar')), id: grantId },
  });
  if (!grant) return;
  const { id } = await calendarOf(ctx, grant);
  const now = ctx.clock.now();
  const [calendar] = await ctx.db.googleCalendar.updateManyAndReturn({
    where: { id, busyUntil: { lte: now }, OR: [{ failures: 0 }, { dueAt: { lte: now } }] },
    data: { busyUntil: later(ctx.clock, LEASE_MS), dueAt: later(ctx.clock, POLL_MS), startedAt: now },
  });
  if (!calendar) return;

  let calls = 0;
  const remote = remoteCalendar(async (call) => {
    if (calls >= CALLS_PER_RUN || later(ctx.clock, -LONGEST_RUN_MS) > now) throw new TurnOver();
    calls++;
    return callGoogle(ctx, grantId, call);
  });
  const outcome = await syncBothWays({
    ...ctx,
    actor: await actorOf(ctx, grant.userId),
    calendar,
    remote,
  }).then(
    () => ({ syncedAt: ctx.clock.now(), failures: 0, problem: null }),
    (error: unknown) => afterFailure(ctx, calendar, error),
  );
  await ctx.db.googleCalendar.updateMany({
    where: { id, startedAt: now },
    data: { ...outcome, busyUntil: later(ctx.clock, calls * REST_MS) },
  });
}

async function isDue(ctx: Context, { userId, account }: Account): Promise<boolean> {
  const calendar = await ctx.db.googleCalendar.findUnique({ where: { userId_account: { userId, account } } });
  if (!calendar) return true;
  if (calendar.busyUntil > ctx.clock.now()) return false;
  if (calendar.dueAt <= ctx.clock.now()) return true;
  if (calendar.failures > 0) return false;
  const where = { ownerId: userId, updatedAt: { gt: calendar.startedAt ?? undefined } };
  return (await ctx.db.calendarEvent.findFirst({ where, select: { id: true } })) !== null;
}

/** Google is asked every five minutes, and sooner when one of the person's events has changed here. */
export async function dueCalendars(ctx: Context): Promise<{ grantId: string }[]> {
  const due: { grantId: string }[] = [];
  for (const grant of await ctx.db.googleGrant.findMany({ where: await usableGrants(ctx, 'calendar') }))
    if (await isDue(ctx, grant)) due.push({ grantId: grant.id });
  return due;
}
