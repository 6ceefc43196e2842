import { type Context, enqueue, inTransaction, type UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import type { EventHandler } from '#server/platform/events.ts';
import type { BirthdayReach, GoogleGrant } from '#server/platform/generated/client.ts';
import type { Instant } from '#shared/days.ts';
import { visibleEvents } from '../calendar/read-events.ts';
import { birthdaysGoOut } from './birthdays-go-out.ts';
import { calendarOf, syncCalendarJob } from './sync-calendar.ts';

const MAX_LISTED = 5;

interface SyncStatus {
  mustReconnect: boolean;
  isSyncing: boolean;
  /** When one of the person's events last changed, so that an open calendar knows to load again. */
  changedAt: Instant | null;
  syncedAt: Instant | null;
  problem: string | null;
  birthdays: BirthdayReach;
  birthdaysGoOut: boolean;
  /** The events that could not be synced. One that is only in Google has no `event`. */
  stuck: { total: number; items: { event: { id: string; title: string } | null; problem: string }[] };
}

function ownGrant(ctx: UserContext): Promise<GoogleGrant | null> {
  return ctx.db.googleGrant.findFirst({ where: { userId: ctx.actor.id, use: 'calendar' } });
}

export async function getSyncStatus(ctx: UserContext): Promise<SyncStatus | null> {
  const grant = await ownGrant(ctx);
  if (!grant) return null;
  const { userId, account } = grant;
  const calendar = await ctx.db.googleCalendar.findUnique({ where: { userId_account: { userId, account } } });
  const where = { calendar: { userId, account }, problem: { not: null } };
  const stuck = await ctx.db.googleEventLink.findMany({
    where,
    select: { problem: true, event: { where: visibleEvents(ctx, 'any'), select: { id: true, title: true } } },
    orderBy: { googleId: 'asc' },
    take: MAX_LISTED,
  });
  const { dueAt = ctx.clock.now(), failures = 0, startedAt, syncedAt } = calendar ?? {};
  const isUnderWay = failures === 0 && (startedAt?.getTime() ?? 0) > (syncedAt?.getTime() ?? 0);
  const { _max } = await ctx.db.calendarEvent.aggregate({
    where: { ownerId: userId },
    _max: { updatedAt: true },
  });
  return {
    mustReconnect: grant.sealedRefreshToken === null,
    changedAt: _max.updatedAt?.toISOString() ?? null,
    isSyncing: grant.sealedRefreshToken !== null && (isUnderWay || dueAt <= ctx.clock.now()),
    syncedAt: syncedAt?.toISOString() ?? null,
    problem: calendar?.problem ?? null,
    birthdays: calendar?.birthdays ?? 'mine',
    birthdaysGoOut: await birthdaysGoOut(ctx),
    stuck: {
      total: await ctx.db.googleEventLink.count({ where }),
      items: stuck.map(({ event, problem }) => ({ event, problem: problem ?? '' })),
    },
  };
}

function syncSoon(ctx: Context, grant: GoogleGrant, birthdays?: BirthdayReach): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    const { id } = await calendarOf(ctx, grant);
    await ctx.db.googleCalendar.update({ where: { id }, data: { dueAt: ctx.clock.now(), birthdays } });
    await ctx.db.googleEventLink.updateMany({
      where: { calendarId: id, problem: { not: null } },
      data: { isStale: true, etag: null },
    });
    enqueue(ctx, syncCalendarJob, { grantId: grant.id });
  });
}

/** It also tries again the events that could not be synced. */
export async function syncNow(ctx: UserContext, birthdays?: BirthdayReach): Promise<void> {
  const grant = await ownGrant(ctx);
  if (!grant?.sealedRefreshToken) throw new AppError('CALENDAR_NOT_CONNECTED');
  await syncSoon(ctx, grant, birthdays);
}

export const syncOnConnecting: EventHandler = {
  on: ['user.google_connected'],
  async handle(ctx, { recordId }) {
    const grant = await ctx.db.googleGrant.findFirst({ where: { userId: recordId, use: 'calendar' } });
    if (grant) await syncSoon(ctx, grant);
  },
};
