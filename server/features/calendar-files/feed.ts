import { publicUrl } from '#server/platform/config.ts';
import { inTransaction, type UserContext } from '#server/platform/context.ts';
import { found } from '#server/platform/errors.ts';
import { recordEvent } from '#server/platform/events.ts';
import type { RequestContext } from '#server/platform/http/guards.ts';
import { countAttempt } from '#server/platform/throttle.ts';
import { newToken, sha256 } from '#server/platform/tokens.ts';
import type { Instant } from '#shared/days.ts';
import { getLinkSettings } from '../client-links/link-settings.ts';
import { actorOf } from '../users/actor-of.ts';
import { calendarOf } from './export-calendar.ts';

export const feedPath = (token: string): string => `/files/calendar/feed/${token}/lakbay.ics`;

interface FeedStatus {
  feed: { createdAt: Instant; lastReadAt: Instant | null } | null;
  /** Whether a phone outside the office can reach Lakbay. */
  reachable: boolean;
}

export async function feedStatus(ctx: UserContext): Promise<FeedStatus> {
  const feed = await ctx.db.calendarFeed.findUnique({ where: { userId: ctx.actor.id } });
  return {
    feed: feed && {
      createdAt: feed.createdAt.toISOString(),
      lastReadAt: feed.lastReadAt?.toISOString() ?? null,
    },
    reachable: (await getLinkSettings(ctx)).reachable,
  };
}

/** The address can be seen only now, since only its hash is kept. An earlier one stops working. */
export function createFeed(ctx: UserContext): Promise<{ url: string }> {
  const token = newToken();
  const feed = {
    userId: ctx.actor.id,
    tokenHash: sha256(token),
    createdAt: ctx.clock.now(),
    lastReadAt: null,
  };
  return inTransaction(ctx, async (ctx) => {
    await ctx.db.calendarFeed.upsert({ where: { userId: feed.userId }, create: feed, update: feed });
    await recordEvent(ctx, 'user.calendar_feed_created', { id: feed.userId });
    return { url: publicUrl(ctx.config) + feedPath(token) };
  });
}

export function revokeFeed(ctx: UserContext): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    const { count } = await ctx.db.calendarFeed.deleteMany({ where: { userId: ctx.actor.id } });
    if (count > 0) await recordEvent(ctx, 'user.calendar_feed_revoked', { id: ctx.actor.id });
  });
}

/** Reads as the feed's user is now. Someone who has lost the calendar gets an empty one, which clears their phone. */
export async function readFeed(ctx: RequestContext, token: string): Promise<string> {
  await countAttempt(ctx, { key: `calendar feed address ${ctx.address}`, attempts: 600, minutes: 15 });
  const tokenHash = sha256(token);
  const feed = await ctx.db.calendarFeed.findFirst({
    where: { tokenHash, user: { deactivatedAt: null } },
    select: { userId: true },
  });
  const actor = await actorOf(ctx, found(feed, 'calendar').userId);
  await countAttempt(ctx, { key: `calendar feed ${tokenHash}`, attempts: 60, minutes: 15 });
  await ctx.db.calendarFeed.updateMany({ where: { tokenHash }, data: { lastReadAt: ctx.clock.now() } });
  return calendarOf({ ...ctx, actor }, 'feed');
}
