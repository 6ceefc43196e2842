import * as z from 'zod';
import { type Context, enqueue, type UserContext } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { jobType } from '#server/platform/queue/jobs.ts';
import { id } from '#shared/fields.ts';
import { usableGrants } from '../google/grants.ts';
import { requireOwnAlias } from './aliases.ts';

export const syncJob = jobType('gmail-sync', z.object({ grantId: id }));

export async function dueSyncs(ctx: Context): Promise<{ grantId: string }[]> {
  return ctx.db.gmailSync.findMany({
    where: { dueAt: { lte: ctx.clock.now() }, grant: await usableGrants(ctx, 'mail') },
    select: { grantId: true },
  });
}

export async function syncNow(ctx: UserContext, aliasId: string): Promise<void> {
  const { grantId, address } = await requireOwnAlias(ctx, aliasId);
  if (!grantId) throw new AppError('GMAIL_NOT_CONNECTED', { address });
  await ctx.db.gmailSync.updateMany({ where: { grantId }, data: { dueAt: ctx.clock.now() } });
  enqueue(ctx, syncJob, { grantId });
}
