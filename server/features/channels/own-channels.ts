import { readBotName } from '#server/integrations/telegram.ts';
import { arePushKeys, isPushEndpoint } from '#server/integrations/web-push.ts';
import { later } from '#server/platform/clock.ts';
import { enqueue, inTransaction, type UserContext } from '#server/platform/context.ts';
import { lockRows } from '#server/platform/db/client.ts';
import { AppError, invalidField } from '#server/platform/errors.ts';
import { recordEvent } from '#server/platform/events.ts';
import type { UserContact } from '#server/platform/generated/client.ts';
import { refuseIfPaused } from '#server/platform/outgoing.ts';
import { countAttempt } from '#server/platform/throttle.ts';
import { newToken, sha256 } from '#server/platform/tokens.ts';
import { type Instant, MINUTE_MS } from '#shared/days.ts';
import type { SubscribeInput } from '#shared/features/channels.ts';
import type { OutsideChannel } from '#shared/features/notifications.ts';
import { readPhone } from '#shared/phones.ts';
import { readSettings } from '../settings/setting.ts';
import { configuredChannels, PURPOSES, pushSettings, requireAccount } from './accounts.ts';
import { pollTelegramJob } from './poll-telegram.ts';

const LINK_MINUTES = 15;
const MAX_BROWSERS = 10;
const PHILIPPINE_MOBILE = /^\+63[89]\d{9}$/;

export interface OwnChannels {
  configured: Record<OutsideChannel, boolean>;
  /** The name on the linked chat. */
  telegram: string | null;
  mobile: string | null;
  pushKey: string;
  browsers: { id: string; label: string; endpointHash: string; createdAt: Instant }[];
}

export async function getOwnChannels(ctx: UserContext): Promise<OwnChannels> {
  const where = { userId: ctx.actor.id };
  const contact = await ctx.db.userContact.findUnique({ where });
  const browsers = await ctx.db.pushSubscription.findMany({ where, orderBy: { id: 'asc' } });
  return {
    configured: await configuredChannels(ctx),
    telegram: contact?.telegramName ?? null,
    mobile: contact?.mobile ?? null,
    pushKey: (await readSettings(ctx, pushSettings)).publicKey,
    browsers: browsers.map(({ id, label, endpointHash, createdAt }) => ({
      id,
      label,
      endpointHash,
      createdAt: createdAt.toISOString(),
    })),
  };
}

async function saveContact(ctx: UserContext, values: Partial<Omit<UserContact, 'userId'>>): Promise<void> {
  const userId = ctx.actor.id;
  await ctx.db.userContact.upsert({ where: { userId }, create: { userId, ...values }, update: values });
}

/** Blank removes the number. */
export function saveMobile(ctx: UserContext, typed: string): Promise<void> {
  const mobile = typed ? readPhone(typed) : null;
  if (typed && !PHILIPPINE_MOBILE.test(mobile ?? ''))
    throw invalidField('mobile', 'Enter a Philippine mobile number, such as 0917 555 0123');
  return inTransaction(ctx, async (ctx) => {
    await saveContact(ctx, { mobile });
    await recordEvent(ctx, 'user.mobile_changed', { id: ctx.actor.id });
  });
}

/** Whoever opens the link first, and presses Start, becomes this user's chat. */
export async function makeTelegramLink(ctx: UserContext): Promise<{ url: string }> {
  await refuseIfPaused(ctx);
  const bot = await requireAccount(ctx, 'telegram');
  await countAttempt(ctx, { key: `telegram link ${ctx.actor.id}`, attempts: 10, minutes: LINK_MINUTES });
  const answer = await readBotName(bot);
  if (answer.outcome !== 'answered') throw new AppError('TELEGRAM_REFUSED', { problem: answer.problem });
  const code = newToken();
  await saveContact(ctx, {
    linkHash: sha256(code),
    linkExpiresAt: later(ctx.clock, LINK_MINUTES * MINUTE_MS),
  });
  enqueue(ctx, pollTelegramJob, {});
  return { url: `https://t.me/${encodeURIComponent(answer.value)}?start=${code}` };
}

export function unlinkTelegram(ctx: UserContext): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    await saveContact(ctx, { telegramChatId: null, telegramName: null, linkHash: null, linkExpiresAt: null });
    await recordEvent(ctx, 'user.telegram_unlinked', { id: ctx.actor.id });
  });
}

/** A browser has one subscription, so on a shared computer it passes to whoever turned it on last. */
export function subscribeBrowser(ctx: UserContext, { endpoint, keys, label }: SubscribeInput): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    const { extraOrigin } = await requireAccount(ctx, 'push');
    if (!isPushEndpoint(endpoint, extraOrigin)) throw new AppError('PUSH_SERVICE_UNKNOWN');
    if (!arePushKeys(keys)) throw invalidField('keys', 'The browser gave an unreadable key');
    const userId = ctx.actor.id;
    const endpointHash = sha256(endpoint);
    await lockRows(ctx.db, 'User', [userId]);
    const others = await ctx.db.pushSubscription.count({
      where: { userId, endpointHash: { not: endpointHash } },
    });
    if (others >= MAX_BROWSERS) throw new AppError('PUSH_TOO_MANY_BROWSERS', { limit: MAX_BROWSERS });

    const sealed = ctx.vault.seal(PURPOSES.subscription, JSON.stringify({ endpoint, keys }));
    const values = { userId, sealed, label, createdAt: ctx.clock.now() };
    await ctx.db.pushSubscription.upsert({
      where: { endpointHash },
      create: { endpointHash, ...values },
      update: values,
    });
  });
}

export async function removeBrowser(ctx: UserContext, id: string): Promise<void> {
  const { count } = await ctx.db.pushSubscription.deleteMany({ where: { id, userId: ctx.actor.id } });
  if (count === 0) throw new AppError('NOT_FOUND', { record: 'browser' });
}
