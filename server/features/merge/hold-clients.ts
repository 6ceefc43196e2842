import { type Context, inTransaction } from '#server/platform/context.ts';
import { AppError, messageOf } from '#server/platform/errors.ts';

const ATTEMPTS = 5;

/**
 * Runs `work` in a transaction during which nothing can be added to these clients. An act that holds one of their
 * records may be waiting for them in turn, so this one gives way before a deadlock is declared, and starts again.
 */
export async function holdingClients<C extends Context, Result>(
  ctx: C,
  ids: readonly string[],
  work: (ctx: C) => Promise<Result>,
): Promise<Result> {
  for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
    try {
      return await inTransaction(ctx, async (ctx) => {
        await ctx.db
          .$executeRaw`SELECT 1 FROM "Client" WHERE id = ANY(${ids}::uuid[]) ORDER BY id FOR UPDATE`;
        await ctx.db.$executeRaw`SET LOCAL lock_timeout = '400ms'`;
        return work(ctx);
      });
    } catch (error) {
      if (error instanceof AppError || !/lock timeout|deadlock/i.test(messageOf(error))) throw error;
    }
  }
  throw new AppError('CLIENT_BUSY');
}
