import { later } from '#server/platform/clock.ts';
import { inTransaction } from '#server/platform/context.ts';
import { recordEvent } from '#server/platform/events.ts';
import type { SignedInContext } from '#server/platform/http/guards.ts';
import type { Instant } from '#shared/days.ts';
import { IDLE_LIMIT_MS } from '#shared/features/users.ts';

export interface SessionView {
  id: string;
  device: string;
  address: string;
  signedInAt: Instant;
  lastActiveAt: Instant;
  isCurrent: boolean;
}

// In this order, because each browser also claims to be those after it.
const BROWSERS = {
  Edge: /Edg(A|iOS)?\//,
  Opera: /OPR\//,
  'Samsung Internet': /SamsungBrowser\//,
  Firefox: /(Firefox|FxiOS)\//,
  Chrome: /(Chrome|CriOS)\//,
  Safari: /Safari\//,
};
const SYSTEMS = {
  iPhone: /iPhone/,
  iPad: /iPad/,
  Android: /Android/,
  Windows: /Windows/,
  Mac: /Macintosh/,
  Chromebook: /CrOS/,
  Linux: /Linux/,
};

function describeDevice(userAgent: string): string {
  const names = [BROWSERS, SYSTEMS].flatMap(
    (known) => Object.entries(known).find(([, mark]) => mark.test(userAgent))?.[0] ?? [],
  );
  return names.join(' on ') || 'Unknown device';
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
