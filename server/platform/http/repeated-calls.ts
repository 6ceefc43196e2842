import { setTimeout as pause } from 'node:timers/promises';
import { MINUTE_MS } from '#shared/days.ts';
import { later } from '../clock.ts';
import type { Context } from '../context.ts';
import { AppError } from '../errors.ts';
import { sha256 } from '../tokens.ts';
import { createVault } from '../vault.ts';

const PURPOSE = 'answer';
const REMEMBER_MS = 30 * MINUTE_MS;
/** How long after its start a call with no answer is taken to be still under way. */
const PATIENCE_MS = 15_000;
const LOOK_EVERY_MS = 100;

interface Call {
  sessionId: string;
  testMode: boolean;
  key: string;
  path: string;
  input: unknown;
}

type Outcome = { ok: true; data: unknown } | { ok: false };

/** True for the one caller that may run the call. */
async function claim(ctx: Context, id: string): Promise<boolean> {
  const claimed = await ctx.db.$executeRaw`
    INSERT INTO "RecentCall" AS c (id, "startedAt") VALUES (${id}, ${ctx.clock.now()})
    ON CONFLICT (id) DO UPDATE SET "startedAt" = excluded."startedAt", "sealedAnswer" = NULL
    WHERE c."startedAt" <= ${later(ctx.clock, -REMEMBER_MS)}`;
  return claimed > 0;
}

/** The sealed answer that the call got before, or null once it is this caller's to run. */
async function claimOrRecall(ctx: Context, id: string): Promise<Buffer | null> {
  for (let waited = 0; waited < PATIENCE_MS; waited += LOOK_EVERY_MS) {
    if (await claim(ctx, id)) return null;
    const earlier = await ctx.db.recentCall.findUnique({ where: { id } });
    if (earlier?.sealedAnswer) return Buffer.from(earlier.sealedAnswer);
    if (earlier && earlier.startedAt <= later(ctx.clock, -PATIENCE_MS)) break;
    await pause(LOOK_EVERY_MS);
  }
  // Its process may have died on either side of the commit, so only a person can tell.
  throw new AppError('MAY_BE_SAVED');
}

/** An act that takes an idempotency key stores it with its record, which is surer than this. */
const hasOwnKey = (input: unknown): boolean =>
  typeof input === 'object' && input !== null && 'idempotencyKey' in input;

/** Runs a call, unless the same one is under way or has lately succeeded: then it gives that one's answer. */
export async function answerOnce<Answer extends Outcome>(
  ctx: Context,
  call: Call,
  run: () => Promise<Answer>,
): Promise<Answer> {
  if (hasOwnKey(call.input)) return run();
  const secret = sha256(JSON.stringify(call));
  const id = sha256(secret);
  // An answer may hold a passport number or a link's token. Without the call itself, not even SECRET_KEY opens it.
  const vault = createVault(secret);

  const recalled = await claimOrRecall(ctx, id);
  if (recalled)
    return JSON.parse(String(vault.openBytes(PURPOSE, ctx.vault.openBytes(PURPOSE, recalled)))) as Answer;

  const answer = await run();
  try {
    if (answer.ok) {
      const json = Buffer.from(JSON.stringify({ ok: true, data: answer.data }));
      const sealed = ctx.vault.sealBytes(PURPOSE, vault.sealBytes(PURPOSE, json));
      await ctx.db.$executeRaw`UPDATE "RecentCall" SET "sealedAnswer" = ${sealed} WHERE id = ${id}`;
    } else await ctx.db.$executeRaw`DELETE FROM "RecentCall" WHERE id = ${id}`;
  } catch (error) {
    ctx.log.warn({ error }, 'The outcome of a call could not be kept');
  }
  return answer;
}

export async function pruneRecentCalls(ctx: Context): Promise<void> {
  await ctx.db.recentCall.deleteMany({ where: { startedAt: { lte: later(ctx.clock, -REMEMBER_MS) } } });
}
