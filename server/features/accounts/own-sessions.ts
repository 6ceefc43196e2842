import { later } from '#server/platform/clock.ts';
import { inTransaction } from '#server/platform/context.ts';
import { recordEvent } from '#server/platform/events.ts';
import type { SignedInContext } from '#server/platform/http/guards.ts';
import type { Instant } from '#shared/days.ts';
import { describeDevice } from '#shared/devices.ts';
import { IDLE_LIMIT_MS } from '#shared/features/users.ts';

export interface SessionView {
  id: string;
  device: string;
  address: string;
  signedInAt: Instant;
  lastActiveAt: Instant;
  isCurrent: boolean;
}

export async function listSessions(ctx: SignedInContext): Promise<SessionView[]> {
  const sessions = await ctx.db.session.findMany({
    where: { userId: ctx.actor.id, lastActiveAt: { gt: later(ctx.clock, -IDLE_LIMIT_MS) } },
    orderBy: { lastActiveAt: 'desc' },
  });
  return sessions
    .map(({ id, userAgent, address, createdAt, lastActiveAt }) => ({
      id,
      device: describeDevice(userAgent),
      address,
      signedInAt: createdAt.toISOString(),
      lastActiveAt: lastActiveAt.toISOString(),
      isCurrent: id === ctx.session.id,
    }))
    .sort((a, b) => Number(b.isCurrent) - Number(a.isCurrent));
}

/** All of this person's other sessions, or the one named. */
export function endOtherSessions(ctx: SignedInContext, id?: string): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    const { count } = await ctx.db.session.deleteMany({
      where: { userId: ctx.actor.id, id, NOT: { id: ctx.session.id } },
    });
    if (count > 0) await recordEvent(ctx, 'user.sessions_ended', { id: ctx.actor.id }, { count });
  });
}
