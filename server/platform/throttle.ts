import { MINUTE_MS } from '#shared/days.ts';
import { plural } from '#shared/text.ts';
import { later } from './clock.ts';
import type { Context } from './context.ts';
import { AppError } from './errors.ts';
import { sha256 } from './tokens.ts';

export interface Limit {
  /** What is limited, and for whom: `sign-in account ana@example.com`. */
  key: string;
  attempts: number;
  minutes: number;
}

/** Counts an attempt before it is tried, so that a burst cannot slip past. Call it outside any transaction. */
export async function countAttempt(ctx: Context, limit: Limit): Promise<void> {
  const now = ctx.clock.now();
  const [window] = await ctx.db.$queryRaw<{ attempts: number; endsAt: Date }[]>`
    INSERT INTO "Throttle" AS t (key, attempts, "endsAt")
    VALUES (${sha256(limit.key)}, 1, ${later(ctx.clock, limit.minutes * MINUTE_MS)})
    ON CONFLICT (key) DO UPDATE SET
      attempts = CASE WHEN t."endsAt" <= ${now} THEN 1 ELSE t.attempts + 1 END,
      "endsAt" = CASE WHEN t."endsAt" <= ${now} THEN excluded."endsAt" ELSE t."endsAt" END
    RETURNING attempts, "endsAt"`;

  if (window && window.attempts > limit.attempts) {
    const minutesLeft = Math.ceil((window.endsAt.getTime() - now.getTime()) / MINUTE_MS);
    throw new AppError('TOO_MANY_ATTEMPTS', { wait: plural(minutesLeft, 'minute') });
  }
}

/** Takes back the one attempt that turned out to be honest. */
export async function forgiveAttempt(ctx: Context, limit: Limit): Promise<void> {
  await ctx.db.throttle.updateMany({
    where: { key: sha256(limit.key), attempts: { gt: 0 } },
    data: { attempts: { decrement: 1 } },
  });
}

export async function clearAttempts(ctx: Context, limit: Limit): Promise<void> {
  await ctx.db.throttle.deleteMany({ where: { key: sha256(limit.key) } });
}

export async function pruneThrottles(ctx: Context): Promise<void> {
  await ctx.db.throttle.deleteMany({ where: { endsAt: { lte: ctx.clock.now() } } });
}
