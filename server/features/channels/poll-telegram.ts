import * as z from 'zod';
import {
  readUpdates,
  sendByTelegram,
  type TelegramBot,
  type TelegramUpdate,
} from '#server/integrations/telegram.ts';
import { later } from '#server/platform/clock.ts';
import { type Context, inTransaction } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { recordEvent } from '#server/platform/events.ts';
import { refuseIfPaused } from '#server/platform/outgoing.ts';
import { jobType } from '#server/platform/queue/jobs.ts';
import { sha256 } from '#server/platform/tokens.ts';
import { MINUTE_MS } from '#shared/days.ts';
import { lockSettings, readSettings, writeSettings } from '../settings/setting.ts';
import { readAccount, requireAccount } from './accounts.ts';

export const pollTelegramJob = jobType('poll-telegram', z.object({}));

const MAX_PAGES = 5;
/** Longer than those pages can take. A killed poller holds the others up no longer than this. */
const LEASE_MS = 2 * MINUTE_MS;
const POLL_EVERY_MS = 3000;
const MAX_CHATS = 20;

const chat = z.object({ id: z.string(), name: z.string(), isGroup: z.boolean() });
export type TelegramChat = z.output<typeof chat>;

/** Telegram hands over each message once, so the chats that have written are remembered for the admin to choose from. */
export const pollState = {
  key: 'telegram-poll',
  schema: z.object({ busyUntil: z.number().default(0), chats: z.array(chat).default([]) }),
};

const LINKED = {
  heading: 'Linked to Lakbay',
  text: 'On your profile, choose which notifications come here.',
  isSilent: false,
};

function takeLease(ctx: Context): Promise<boolean> {
  return inTransaction(ctx, async (ctx) => {
    if ((await lockSettings(ctx, pollState)).busyUntil > ctx.clock.now().getTime()) return false;
    await writeSettings(ctx, pollState, { busyUntil: later(ctx.clock, LEASE_MS).getTime() });
    return true;
  });
}

function linkChat(ctx: Context, code: string, { id, name }: TelegramChat): Promise<boolean> {
  return inTransaction(ctx, async (ctx) => {
    const [contact] = await ctx.db.userContact.updateManyAndReturn({
      where: { linkHash: sha256(code), linkExpiresAt: { gt: ctx.clock.now() } },
      data: { telegramChatId: id, telegramName: name, linkHash: null, linkExpiresAt: null },
    });
    if (!contact) return false;
    const { userId } = contact;
    await recordEvent({ ...ctx, actor: { ...ctx.actor, id: userId } }, 'user.telegram_linked', {
      id: userId,
    });
    return true;
  });
}

/** Returns the chats that were linked to a user. A group is never one person's chat. */
async function takeIn(ctx: Context, updates: TelegramUpdate[]): Promise<string[]> {
  const linked: string[] = [];
  let { chats } = await readSettings(ctx, pollState);
  for (const { chat: from, text } of updates) {
    if (!from) continue;
    const code = /^\/start ([\w-]+)$/.exec(text)?.[1];
    if (!code || from.isGroup) chats = [from, ...chats.filter(({ id }) => id !== from.id)];
    else if (await linkChat(ctx, code, from)) linked.push(from.id);
  }
  await writeSettings(ctx, pollState, { chats: chats.slice(0, MAX_CHATS) });
  return linked;
}

/** Telegram allows one poller, so this takes a lease. It keeps no offset, since ids restart after an idle week. */
async function poll(ctx: Context, bot: TelegramBot): Promise<AppError | null> {
  if (!(await takeLease(ctx))) return new AppError('TELEGRAM_BUSY');
  const linked: string[] = [];
  let refusal: AppError | null = null;
  let restMs = 0;
  try {
    let offset: number | undefined;
    for (let page = 0; page < MAX_PAGES; page++) {
      const answer = await readUpdates(bot, offset);
      if (answer.outcome !== 'answered') {
        refusal = new AppError('TELEGRAM_REFUSED', { problem: answer.problem });
        if (answer.outcome === 'deferred') restMs = (answer.retryAfterSeconds ?? 0) * 1000;
        break;
      }
      const last = answer.value.at(-1);
      if (!last) break;
      linked.push(...(await takeIn(ctx, answer.value)));
      offset = last.id + 1;
    }
  } finally {
    await writeSettings(ctx, pollState, { busyUntil: restMs && later(ctx.clock, restMs).getTime() });
  }
  // Only a courtesy: the profile page shows the link whether or not this arrives.
  for (const chatId of linked) await sendByTelegram(bot, chatId, LINKED);
  return refusal;
}

export async function isLinkAwaited(ctx: Context): Promise<boolean> {
  return (await ctx.db.userContact.count({ where: { linkExpiresAt: { gt: ctx.clock.now() } } })) > 0;
}

/** Lakbay listens only while somebody's link is waiting to be opened. */
export async function listenForLinks(ctx: Context): Promise<void> {
  const bot = await readAccount(ctx, 'telegram');
  if (!bot || !(await isLinkAwaited(ctx))) return;
  const refusal = await poll(ctx, bot);
  if (refusal?.code === 'TELEGRAM_REFUSED')
    return ctx.log.warn({ problem: refusal.message }, 'Telegram could not be read');
  // On a shared beat, so that the sweep's jobs join this chain and do not start their own.
  const now = ctx.clock.now();
  const nextBeat = new Date((Math.floor(now.getTime() / POLL_EVERY_MS) + 1) * POLL_EVERY_MS);
  if (await isLinkAwaited(ctx)) await ctx.queue.addAt(pollTelegramJob, {}, nextBeat, now);
}

/** The chats that have written to the bot, the latest first. */
export async function findChats(ctx: Context): Promise<TelegramChat[]> {
  await refuseIfPaused(ctx);
  const refusal = await poll(ctx, await requireAccount(ctx, 'telegram'));
  const { chats } = await readSettings(ctx, pollState);
  if (refusal && (refusal.code !== 'TELEGRAM_BUSY' || chats.length === 0)) throw refusal;
  if (chats.length === 0) throw new AppError('TELEGRAM_NO_MESSAGES');
  return chats;
}
