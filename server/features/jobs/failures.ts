import * as z from 'zod';
import type { Context } from '#server/platform/context.ts';
import { found } from '#server/platform/errors.ts';
import { jobType } from '#server/platform/queue/jobs.ts';
import { queueNow } from './schedule-runs.ts';

const MAX_REASON_LENGTH = 1000;

/** A run that somebody asked for is the same job as one that the clock started. */
function payloadOf(data: unknown): string {
  return JSON.stringify(data, (key, value: unknown) => (key === 'requestId' ? undefined : value));
}

/** Kept in the database, so that it outlives Redis, and in one row however often the job is tried. */
export async function recordFailure(ctx: Context, name: string, data: unknown, why: string): Promise<void> {
  const job = { name, payload: payloadOf(data) };
  const failedAt = ctx.clock.now();
  const reason = why.slice(0, MAX_REASON_LENGTH).replace(/[\p{Cc}\p{Surrogate}]/gu, ' ');
  await ctx.db.jobFailure.upsert({
    where: { name_payload: job },
    create: { ...job, reason, failedAt, firstFailedAt: failedAt },
    update: { reason, failedAt, attempts: { increment: 1 }, retriedAt: null },
  });
}

export async function clearFailure(ctx: Context, name: string, data: unknown): Promise<void> {
  await ctx.db.jobFailure.deleteMany({ where: { name, payload: payloadOf(data) } });
}

export async function retryJob(ctx: Context, id: string): Promise<void> {
  const { name, payload, attempts } = found(
    await ctx.db.jobFailure.findUnique({ where: { id } }),
    'failed job',
  );
  await queueNow(ctx, jobType(name, z.unknown()), JSON.parse(payload));
  await ctx.db.jobFailure.updateMany({ where: { id, attempts }, data: { retriedAt: ctx.clock.now() } });
}
