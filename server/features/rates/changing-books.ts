import { type Context, inTransaction } from '#server/platform/context.ts';
import { takeLock } from '#server/platform/db/client.ts';
import { AppError } from '#server/platform/errors.ts';

/** A transaction that holds the named lock. There are no test books, so test mode is refused. */
export function changingBooks<C extends Context, Result>(
  ctx: C,
  lock: string,
  work: (ctx: C) => Promise<Result>,
): Promise<Result> {
  if (ctx.actor.testMode) throw new AppError('BOOKS_IN_TEST_MODE');
  return inTransaction(ctx, async (ctx) => {
    await takeLock(ctx.db, lock);
    return work(ctx);
  });
}
