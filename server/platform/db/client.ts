import type { Pool } from 'pg';
import { Prisma, PrismaClient } from '../generated/client.ts';
import { TurnTakingAdapter } from './adapter.ts';
import { PREPARED_MARK, statementNamer } from './statements.ts';

export { Prisma };
export type { PrismaClient };

/** The database as an act sees it, inside a transaction or not. */
export type Db = Prisma.TransactionClient;

/** Put it first in a frequent statement that finds its rows by key, and it will be planned only once. */
export const PREPARED = Prisma.raw(PREPARED_MARK);

export function createPrisma(pool: Pool): PrismaClient {
  return new PrismaClient({
    adapter: new TurnTakingAdapter(pool, { statementNameGenerator: statementNamer() }),
    // The embedded database has one connection, so a transaction may have to wait its turn.
    transactionOptions: { maxWait: 60_000, timeout: 60_000 },
  });
}

/** Until this transaction ends, any other that takes the same lock waits. */
export async function takeLock(db: Db, name: string): Promise<void> {
  await db.$executeRaw`${PREPARED} SELECT pg_advisory_xact_lock(hashtextextended(${name}, 0))`;
}

/** Locks rows until this transaction ends, always in the same order, so that two acts cannot deadlock. */
export async function lockRows(db: Db, table: Prisma.ModelName, ids: readonly string[]): Promise<void> {
  await db.$executeRaw`
    SELECT 1 FROM ${Prisma.raw(`"${table}"`)} WHERE id = ANY(${ids}::uuid[]) ORDER BY id FOR NO KEY UPDATE`;
}

export function isUniqueViolation(error: unknown): boolean {
  return error instanceof Prisma.PrismaClientKnownRequestError && error.code === 'P2002';
}
