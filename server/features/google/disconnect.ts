import * as z from 'zod';
import { GoogleFailure, revokeToken } from '#server/integrations/google.ts';
import { type Context, enqueue, inTransaction } from '#server/platform/context.ts';
import type { Prisma } from '#server/platform/db/client.ts';
import { type EventHandler, recordEvent } from '#server/platform/events.ts';
import { jobType } from '#server/platform/queue/jobs.ts';
import { id } from '#shared/fields.ts';
import { retryTime } from './call-google.ts';
import { PURPOSES } from './google-app.ts';

export const revokeJob = jobType('google-revoke', z.object({ revocationId: id }));

export async function queueRevocation(ctx: Context, account: string, sealedToken: string): Promise<void> {
  const { id } = await ctx.db.googleRevocation.create({
    data: { account, sealedToken, dueAt: ctx.clock.now() },
  });
  enqueue(ctx, revokeJob, { revocationId: id });
}

/** Stops using these grants at once. The worker then tells Google, for as long as that takes. */
export function disconnect(ctx: Context, where: Prisma.GoogleGrantWhereInput): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    for (const { id, userId, use, account, sealedRefreshToken } of await ctx.db.googleGrant.findMany({
      where,
    })) {
      if ((await ctx.db.googleGrant.deleteMany({ where: { id } })).count === 0) continue;
      if (sealedRefreshToken) await queueRevocation(ctx, account, sealedRefreshToken);
      await recordEvent(ctx, 'user.google_disconnected', { id: userId }, { use, grantId: id });
    }
  });
}

export const disconnectLeavers: EventHandler = {
  on: ['user.deactivated'],
  handle: (ctx, { recordId }) => disconnect(ctx, { userId: recordId }),
};

export async function dueRevocations(ctx: Context): Promise<{ revocationId: string }[]> {
  const due = await ctx.db.googleRevocation.findMany({
    where: { dueAt: { lte: ctx.clock.now() } },
    take: 100,
  });
  return due.map(({ id }) => ({ revocationId: id }));
}

export async function revoke(ctx: Context, id: string): Promise<void> {
  const revocation = await ctx.db.googleRevocation.findUnique({ where: { id } });
  if (!revocation) return;
  const { account, sealedToken, attempts } = revocation;
  // Revoking one token ends all of the account's, so the last connection to go does it for the others.
  const inUse = await ctx.db.googleGrant.count({ where: { account, sealedRefreshToken: { not: null } } });
  try {
    if (inUse === 0)
      await revokeToken(ctx.config.GOOGLE_API_ROOT, ctx.vault.open(PURPOSES.token, sealedToken));
  } catch (error) {
    if (!(error instanceof GoogleFailure)) throw error;
    const isDeadAlready = error.status === 400;
    if (!isDeadAlready) {
      const data = { attempts: attempts + 1, dueAt: retryTime(ctx, attempts + 1, error) };
      await ctx.db.googleRevocation.updateMany({ where: { id }, data });
      return;
    }
  }
  await ctx.db.googleRevocation.deleteMany({ where: { id } });
}
