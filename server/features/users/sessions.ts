import type { Context } from '#server/platform/context.ts';
import type { RequestContext, Session } from '#server/platform/http/guards.ts';
import { newToken, sha256 } from '#server/platform/tokens.ts';
import { IDLE_LIMIT_MS } from '#shared/features/users.ts';
import { sessionsIn } from './lucia.ts';

// Saves a write on most requests, at the price of an idle clock that may be this far ahead.
const ACTIVITY_PRECISION_MS = 10_000;

/** Signs this browser in. The database keeps only a hash of the cookie's token. */
export async function startSession(ctx: RequestContext, userId: string): Promise<void> {
  const now = ctx.clock.now();
  await ctx.db.user.update({ where: { id: userId }, data: { lastSignInAt: now } });
  const sessions = sessionsIn(ctx.db);
  if (ctx.session) await sessions.invalidateSession(ctx.session.id);

  const token = newToken();
  const details = { createdAt: now, lastActiveAt: now, address: ctx.address, userAgent: ctx.userAgent };
  await sessions.createSession(userId, details, { sessionId: sha256(token) });
  ctx.setSessionCookie(token);
}

export async function findSession(ctx: Context, token: string): Promise<Session | null> {
  const sessions = sessionsIn(ctx.db);
  const { session, user } = await sessions.validateSession(sha256(token));
  if (!session) return null;

  const now = ctx.clock.now();
  const idleFor = now.getTime() - session.lastActiveAt.getTime();
  if (idleFor >= IDLE_LIMIT_MS) {
    await sessions.invalidateSession(session.id);
    return null;
  }
  return {
    id: session.id,
    actor: user,
    async noteActivity() {
      if (idleFor < ACTIVITY_PRECISION_MS) return;
      await ctx.db.session.updateMany({ where: { id: session.id }, data: { lastActiveAt: now } });
    },
  };
}

export async function signOut(ctx: RequestContext): Promise<void> {
  if (ctx.session) await sessionsIn(ctx.db).invalidateSession(ctx.session.id);
  ctx.setSessionCookie(null);
}

export function pruneSessions(ctx: Context): Promise<void> {
  return sessionsIn(ctx.db).deleteExpiredSessions();
}
