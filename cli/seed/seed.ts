import { syncBirthdayEvents } from '#server/features/birthdays/birthday-events.ts';
import { getBirthdaySwitches } from '#server/features/birthdays/switches.ts';
import { type Among, among } from '#server/features/clients/client-ranges.ts';
import { scoreSql } from '#server/features/health/score-sql.ts';
import { markBirthdayMilesGiven } from '#server/features/loyalty/daily.ts';
import { readProgramme } from '#server/features/loyalty/programme.ts';
import { hourlyChecks } from '#server/features/notices/hourly-checks.ts';
import { today } from '#server/platform/clock.ts';
import type { Context } from '#server/platform/context.ts';
import { Prisma, type PrismaClient, takeLock } from '#server/platform/db/client.ts';
import { StartupError } from '#server/platform/errors.ts';
import { HOUR_MS } from '#shared/days.ts';
import { books } from './books.ts';
import { bulkLoad } from './bulk-load.ts';
import { catalogue } from './catalogue.ts';
import { documents, writeDocumentFiles } from './documents.ts';
import { emails, planEmails } from './emails.ts';
import { counters, history } from './history.ts';
import { members, planMembers } from './loyalty.ts';
import { clients, colleagues, planClients } from './people.ts';
import { planSales } from './plan-sales.ts';
import { rareActs } from './rare-acts.ts';
import { sales } from './sales.ts';
import { type Size, sizeOf } from './sql.ts';
import { work } from './work.ts';

export const MOST_CLIENTS = 500_000;

/** Every other kind of record hangs from one of these. */
const RECORDS: Record<string, string> = {
  clients: '"Client"',
  suppliers: '"Supplier"',
  services: '"Service" WHERE NOT "passThrough"',
  packages: '"Package"',
  tasks: '"Task"',
  trips: '"Trip"',
  'calendar events': '"CalendarEvent"',
  emails: `"Email" WHERE audience = 'staff'`,
  documents: '"Document"',
  campaigns: '"Campaign"',
  rewards: '"Reward"',
  'journal entries': '"JournalEntry"',
  'closed months': '"ClosedMonth"',
  'numbered records': '"Counter"',
};

async function requireEmpty({ db }: Context): Promise<void> {
  for (const [name, rows] of Object.entries(RECORDS)) {
    if ((await db.$queryRawUnsafe<unknown[]>(`SELECT 1 FROM ${rows} LIMIT 1`)).length > 0) {
      throw new StartupError(
        `This database already has ${name}, and lakbay seed fills only one that has nothing but users: name a new DATA_DIR or DATABASE_URL.`,
      );
    }
  }
}

async function scoreHealth(ctx: Context, who: Among): Promise<void> {
  await ctx.db.$executeRaw`
    UPDATE "Client" c SET health = scored.health, "netPaid" = scored."netPaid" FROM (${await scoreSql(ctx, who)}) scored
    WHERE c.id = scored.id AND (c.health, c."netPaid") <> (scored.health, scored."netPaid")`;
}

async function loadRecords(ctx: Context, size: Size): Promise<void> {
  const programme = await readProgramme(ctx);
  const statements = [
    ...[colleagues, planClients, catalogue, planSales, planEmails].flatMap((part) => part(size)),
    ...planMembers(size, programme),
    ...[clients, sales, books, work, emails, documents, history, counters].flatMap((part) => part(size)),
    ...members(size, programme),
  ];
  const tables = new Set(
    statements.flatMap((statement) => /^INSERT INTO "(\w+)"/.exec(statement)?.[1] ?? []),
  );
  await bulkLoad(ctx.db, [...tables], async () => {
    for (const statement of statements) await ctx.db.$executeRawUnsafe(statement);
    await ctx.db.$executeRawUnsafe(`ANALYZE "${[...tables].join('", "')}"`);
    await scoreHealth(ctx, () => Prisma.sql`true`);
    if ((await getBirthdaySwitches(ctx)).calendarSync) await syncBirthdayEvents(ctx);
  });
  await writeDocumentFiles(ctx);
}

/** Does what the worker would have done by now, but tells people only in the app. */
async function catchUp(ctx: Context): Promise<void> {
  await ctx.db.automationRule.updateMany({ data: { enabled: false } });
  await markBirthdayMilesGiven(ctx, today(ctx.clock));
  for (const check of Object.values(hourlyChecks)) await check(ctx);
  await ctx.db.notification.updateMany({ where: { dispatched: false }, data: { dispatched: true } });
}

/** Fills a database that has no records with three years of an agency's work, all or nothing. */
export async function seed(system: Context, clientCount: number): Promise<void> {
  const size = sizeOf(clientCount, today(system.clock));
  await (system.db as PrismaClient).$transaction(
    async (db) => {
      // No event waits for a handler, and what the acts would queue after the commit is dropped.
      const beforeCommit: (() => Promise<void>)[] = [];
      const ctx = { ...system, db, handledEvents: new Set<string>(), afterCommit: [], beforeCommit };
      await takeLock(db, 'seed');
      await requireEmpty(ctx);
      await db.$executeRaw`SELECT set_config('work_mem', '64MB', true), set_config('maintenance_work_mem', '128MB', true)`;
      await loadRecords(ctx, size);

      const [{ id }] = await db.$queryRaw<[{ id: string }]>`SELECT accountant AS id FROM agents`;
      const involved = await rareActs({ ...ctx, actor: { ...ctx.actor, id } }, size);
      for (const step of beforeCommit) await step();
      await scoreHealth(ctx, among(involved));
      await catchUp(ctx);
    },
    { timeout: HOUR_MS },
  );
  await system.db.$executeRawUnsafe('VACUUM ANALYZE');
}
