import { later } from '#server/platform/clock.ts';
import { type Context, inTransaction } from '#server/platform/context.ts';
import { Prisma, takeLock } from '#server/platform/db/client.ts';
import type { Priority } from '#server/platform/generated/client.ts';
import { DAY_MS } from '#shared/days.ts';
import { dispatchSoon, type Notice } from '../notifications/notify.ts';

const BATCH_SIZE = 2000;
/** So that a task which is closed and soon reopened is not announced twice. */
const REMEMBERED_DAYS = 90;

/** One thing that one user should know. Its kind and record identify it for as long as it lasts. */
export interface Finding {
  kind: string;
  recordId: string;
  userId: string;
  priority: Priority;
  dueAt: Date;
}

export type Wording = Omit<Notice, 'priority'>;

interface CheckDefinition<Row extends Finding> {
  kinds: readonly string[];
  /** A query for all that holds now, whether or not it has been told. */
  findings(ctx: Context): Promise<Prisma.Sql>;
  word(row: Row, ctx: Context): Wording;
}

export interface Check {
  /** Tells each user what she has not heard, or what has since grown more urgent or changed its date. */
  tell: (ctx: Context) => Promise<void>;
  /** Drops old memories whose cause has gone. */
  forget: (ctx: Context) => Promise<void>;
}

function takeNews<Row>(ctx: Context, findings: Prisma.Sql): Promise<Row[]> {
  return ctx.db.$queryRaw<Row[]>`
    WITH news AS (
      SELECT f.* FROM (${findings}) f
      WHERE NOT EXISTS (SELECT FROM "NoticeMemory" m
        WHERE (m.kind, m."recordId", m."userId", m."dueAt") = (f.kind, f."recordId", f."userId", f."dueAt")
          AND m.priority >= f.priority::"Priority")
      LIMIT ${BATCH_SIZE}
    ), remembered AS (
      INSERT INTO "NoticeMemory" (kind, "recordId", "userId", priority, "dueAt", "toldAt")
      SELECT kind, "recordId", "userId", priority::"Priority", "dueAt", ${ctx.clock.now().toISOString()}::timestamp
      FROM news
      ON CONFLICT (kind, "recordId", "userId") DO UPDATE
        SET priority = excluded.priority, "dueAt" = excluded."dueAt", "toldAt" = excluded."toldAt"
    )
    SELECT * FROM news`;
}

async function insertNotices(ctx: Context, notices: (Notice & { userId: string })[]): Promise<void> {
  const columns = Prisma.raw(`"userId", "clientId", type, priority, title, message, "actionUrl", "actionText",
    metadata, "expiresAt", needs, "sharedMessage", "sharedKey"`);
  await ctx.db.$executeRaw`
    INSERT INTO "Notification" (id, "createdAt", ${columns})
    SELECT gen_random_uuid(), ${ctx.clock.now().toISOString()}::timestamp, ${columns}
    FROM json_populate_recordset(NULL::"Notification", ${JSON.stringify(notices)}::json)`;
  dispatchSoon(ctx);
}

/** A batch of notices commits with the memory of them, and workers take turns, so each is made exactly once. */
export function defineCheck<Row extends Finding>(check: CheckDefinition<Row>): Check {
  const tellBatch = (ctx: Context, findings: Prisma.Sql): Promise<number> =>
    inTransaction(ctx, async (ctx) => {
      await takeLock(ctx.db, `check ${check.kinds.join()}`);
      const news = await takeNews<Row>(ctx, findings);
      const notices = news.map((row) => ({
        userId: row.userId,
        priority: row.priority,
        sharedKey: [row.kind, row.recordId, row.priority, row.dueAt.toISOString()].join(' '),
        ...check.word(row, ctx),
      }));
      if (notices.length > 0) await insertNotices(ctx, notices);
      return notices.length;
    });

  return {
    async tell(ctx) {
      const findings = await check.findings(ctx);
      while ((await tellBatch(ctx, findings)) === BATCH_SIZE);
    },
    async forget(ctx) {
      await ctx.db.$executeRaw`
        DELETE FROM "NoticeMemory" m
        WHERE kind = ANY(${check.kinds}::text[])
          AND "toldAt" < ${later(ctx.clock, -REMEMBERED_DAYS * DAY_MS).toISOString()}::timestamp
          AND NOT EXISTS (SELECT FROM (${await check.findings(ctx)}) f
            WHERE (f.kind, f."recordId", f."userId") = (m.kind, m."recordId", m."userId"))`;
    },
  };
}
