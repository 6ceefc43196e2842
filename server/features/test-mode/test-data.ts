import * as z from 'zod';
import { type Context, inTransaction, type UserContext } from '#server/platform/context.ts';
import { type Db, lockRows } from '#server/platform/db/client.ts';
import { recordEvent } from '#server/platform/events.ts';
import { discardFile } from '#server/platform/storage/stored-files.ts';
import { revokeClientLinks } from '../client-links/links.ts';

export type TestCounts = Record<'quotes' | 'contracts' | 'bookings' | 'invoices' | 'trips', number>;

/** This user's, in the trash or not, whichever mode they are in. */
export async function countTestData({ db, actor }: UserContext): Promise<TestCounts> {
  const where = { testUserId: actor.id };
  return {
    quotes: await db.quote.count({ where }),
    contracts: await db.contract.count({ where }),
    bookings: await db.booking.count({ where }),
    invoices: await db.invoice.count({ where }),
    trips: await db.trip.count({ where }),
  };
}

const idsOf = (rows: { id: string }[]): string[] => rows.map(({ id }) => id);
const noted = z.object({ noteId: z.string() });

/** Events go first: the worker holds an event while it makes the tasks that follow from it. */
async function deleteHistory(db: Db, testUserId: string): Promise<void> {
  const events = await db.$queryRaw<{ data: unknown }[]>`
    DELETE FROM "Event" WHERE "testUserId" = ${testUserId}::uuid RETURNING data`;
  const noteIds = events.flatMap(({ data }) => noted.safeParse(data).data?.noteId ?? []);
  await db.note.deleteMany({ where: { id: { in: noteIds } } });
}

/** Returns the stored files that the records held. */
async function deleteRecords(db: Db, testUserId: string): Promise<string[]> {
  const where = { testUserId };
  const select = { id: true };
  // An invoice from scratch has sale lines that hang on no booking.
  const lines = await db.saleLine.findMany({ where: { invoiceLines: { some: { invoice: where } } }, select });
  const trips = await db.trip.findMany({ where, select });
  const quotes = await db.quote.findMany({ where, select });

  const documents = await db.$queryRaw<{ fileId: string }[]>`
    DELETE FROM "Document" WHERE "testUserId" = ${testUserId}::uuid RETURNING "fileId"`;
  const contracts = await db.$queryRaw<{ id: string; fileId: string | null }[]>`
    DELETE FROM "Contract" WHERE "testUserId" = ${testUserId}::uuid RETURNING id, "sealedFileId" AS "fileId"`;
  await revokeClientLinks({ db }, ...idsOf([...contracts, ...trips, ...quotes]));
  await db.task.deleteMany({ where });
  await db.trip.deleteMany({ where });
  await db.invoice.deleteMany({ where });
  await db.saleLine.deleteMany({ where: { id: { in: idsOf(lines) } } });
  // The worker may have added some since the first pass.
  await deleteHistory(db, testUserId);
  await db.booking.deleteMany({ where });
  await db.quote.deleteMany({ where });
  return [...documents, ...contracts].flatMap(({ fileId }) => fileId ?? []);
}

/** All users share the test numbers, so they start again only when nobody has a test record left. */
async function restartNumbers({ db }: Context): Promise<void> {
  // Waits for a colleague who has just taken a number, so that the next statement sees their record.
  await db.$executeRaw`SELECT 1 FROM "Counter" WHERE series LIKE 'TEST-%' ORDER BY series, year FOR UPDATE`;
  await db.$executeRaw`
    DELETE FROM "Counter" WHERE series LIKE 'TEST-%'
      AND NOT EXISTS (SELECT FROM "Quote" WHERE "testUserId" IS NOT NULL)
      AND NOT EXISTS (SELECT FROM "Contract" WHERE "testUserId" IS NOT NULL)
      AND NOT EXISTS (SELECT FROM "Booking" WHERE "testUserId" IS NOT NULL)
      AND NOT EXISTS (SELECT FROM "Invoice" WHERE "testUserId" IS NOT NULL)
      AND NOT EXISTS (SELECT FROM "Trip" WHERE "testUserId" IS NOT NULL)`;
}

/** Deletes this user's test records and all that derives from them, and says how many there were. */
export function clearTestData(ctx: UserContext): Promise<TestCounts> {
  return inTransaction(ctx, async (ctx) => {
    const { id } = ctx.actor;
    await lockRows(ctx.db, 'User', [id]);
    const counts = await countTestData(ctx);
    await deleteHistory(ctx.db, id);
    for (const fileId of await deleteRecords(ctx.db, id)) await discardFile(ctx, fileId);
    // The assistant's conversation in test mode speaks of these records. Its log stays.
    await ctx.db.assistantTurn.updateMany({ where: { userId: id, testMode: true }, data: { cleared: true } });
    await restartNumbers(ctx);
    if (Object.values(counts).some(Boolean)) await recordEvent(ctx, 'user.test_data_cleared', { id }, counts);
    return counts;
  });
}
