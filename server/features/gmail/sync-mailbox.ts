import * as z from 'zod';
import { GoogleFailure } from '#server/integrations/google.ts';
import { currentHistoryId, listHistory, listMessages } from '#server/integrations/google-mail.ts';
import { later } from '#server/platform/clock.ts';
import type { Context } from '#server/platform/context.ts';
import type { Prisma } from '#server/platform/db/client.ts';
import type { GmailSync } from '#server/platform/generated/client.ts';
import { HOUR_MS, MINUTE_MS } from '#shared/days.ts';
import { callGoogle, retryTime } from '../google/call-google.ts';
import { type Mailbox, readMailboxOf, takeMessage } from './take-message.ts';

const SYNC_MINUTES = 2;
/** After this many, a long pass gives the worker back and goes on at the next sweep. */
const PAGES_PER_RUN = 5;
const TRIES_PER_MESSAGE = 5;
const RESYNC_OVERLAP_MS = 48 * HOUR_MS;

interface Run {
  mailbox: Mailbox;
  sync: GmailSync;
  retries: Map<string, number>;
}

async function save(
  ctx: Context,
  { sync, retries }: Run,
  changes: Partial<Omit<GmailSync, 'retries'>>,
): Promise<void> {
  Object.assign(sync, changes);
  const data: Prisma.GmailSyncUpdateManyMutationInput = { ...changes, retries: Object.fromEntries(retries) };
  await ctx.db.gmailSync.updateMany({ where: { grantId: sync.grantId }, data });
}

/** Trouble with the account or the network, as against trouble with one message. */
function stopsSync(error: unknown): boolean {
  return error instanceof GoogleFailure && !(error.status && ['refused', 'unknown'].includes(error.kind));
}

/** A message that cannot be read is set aside, and tried again by the next few syncs. */
async function takeAll(ctx: Context, run: Run, ids: string[]): Promise<void> {
  for (const id of ids) {
    try {
      await takeMessage(ctx, run.mailbox, id);
      run.retries.delete(id);
    } catch (error) {
      if (stopsSync(error)) throw error;
      const tries = (run.retries.get(id) ?? 0) + 1;
      run.retries.delete(id);
      const isDeleted = error instanceof GoogleFailure && error.status === 404;
      if (isDeleted) continue;
      ctx.log.warn({ error, grantId: run.sync.grantId, tries }, 'A Gmail message could not be read');
      if (tries < TRIES_PER_MESSAGE) run.retries.set(id, tries);
      else await save(ctx, run, { skipped: run.sync.skipped + 1 });
    }
  }
}

/** Returns whether it reached the end. The history id is taken first, so what arrives meanwhile is not missed. */
async function readEverything(ctx: Context, run: Run): Promise<boolean> {
  const { sync } = run;
  if (sync.historyId === null)
    await save(ctx, run, { historyId: await callGoogle(ctx, sync.grantId, currentHistoryId), pageToken: '' });
  for (let pages = 0; sync.pageToken !== null && pages < PAGES_PER_RUN; pages++) {
    const page = await callGoogle(ctx, sync.grantId, (access) =>
      listMessages(access, sync.since, sync.pageToken || undefined),
    ).catch(async (error: unknown) => {
      const isTokenStale = error instanceof GoogleFailure && error.kind === 'refused';
      if (isTokenStale) await save(ctx, run, { pageToken: '' });
      throw error;
    });
    await takeAll(ctx, run, page.ids);
    await save(ctx, run, { pageToken: page.nextPageToken ?? null });
  }
  return sync.pageToken === null;
}

/** Returns whether it reached the end. */
async function readChanges(ctx: Context, run: Run): Promise<boolean> {
  const { grantId, historyId: start } = run.sync;
  let pageToken: string | undefined;
  for (let pages = 0; start && pages < PAGES_PER_RUN;) {
    const page = await callGoogle(ctx, grantId, (access) => listHistory(access, start, pageToken));
    await takeAll(ctx, run, page.ids);
    if (page.reached) {
      await save(ctx, run, { historyId: page.reached });
      pages++;
    }
    pageToken = page.nextPageToken;
    if (!pageToken) return true;
  }
  return false;
}

async function catchUp(ctx: Context, run: Run): Promise<boolean> {
  if (!(await readEverything(ctx, run))) return false;
  try {
    return await readChanges(ctx, run);
  } catch (error) {
    const hasHistoryExpired = error instanceof GoogleFailure && error.status === 404;
    if (!hasHistoryExpired) throw error;
    const { since, syncedAt } = run.sync;
    const lastSure = (syncedAt?.getTime() ?? 0) - RESYNC_OVERLAP_MS;
    await save(ctx, run, { historyId: null, since: new Date(Math.max(since.getTime(), lastSure)) });
    return (await readEverything(ctx, run)) && readChanges(ctx, run);
  }
}

/** Brings in what is new in one Gmail account. It saves its place after each page, and may run twice. */
export async function syncMailbox(ctx: Context, grantId: string): Promise<void> {
  const sync = await ctx.db.gmailSync.findUnique({ where: { grantId } });
  const mailbox = await readMailboxOf(ctx, grantId);
  if (!sync || !mailbox) return;
  const retries = new Map(Object.entries(z.record(z.string(), z.int()).parse(sync.retries)));
  const run = { mailbox, sync, retries };
  const startedAt = ctx.clock.now();
  // Set first, so that asking for a sync in the middle of this one is not forgotten.
  await save(ctx, run, { dueAt: later(ctx.clock, SYNC_MINUTES * MINUTE_MS) });
  try {
    await takeAll(ctx, run, [...retries.keys()]);
    const progress = (await catchUp(ctx, run)) ? { syncedAt: startedAt } : { dueAt: startedAt };
    await save(ctx, run, { ...progress, failures: 0, problem: null });
  } catch (error) {
    if (!(error instanceof GoogleFailure)) throw error;
    if (error.kind === 'reconnect') return save(ctx, run, {});
    const failures = sync.failures + 1;
    await save(ctx, run, { failures, problem: error.message, dueAt: retryTime(ctx, failures, error) });
  }
}
