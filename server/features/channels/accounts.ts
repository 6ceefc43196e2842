import * as z from 'zod';
import type { SmsAccount } from '#server/integrations/semaphore.ts';
import type { TelegramBot } from '#server/integrations/telegram.ts';
import type { PushSender } from '#server/integrations/web-push.ts';
import type { Context } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { CHANNEL_LABELS, type OutsideChannel, TOPICS } from '#shared/features/notifications.ts';
import { type MailAccount, readMailAccount } from '../mail/mail-account.ts';
import { readSettings } from '../settings/setting.ts';

export const PURPOSES = {
  telegram: 'telegram token',
  push: 'push private key',
  sms: 'semaphore key',
  subscription: 'push subscription',
};

const version = z.int().default(1);
const blank = z.string().default('');

export const telegramSettings = {
  key: 'telegram',
  schema: z.object({
    version,
    sealedToken: blank,
    botName: blank,
    chatId: blank,
    chatName: blank,
    types: z.array(z.enum(TOPICS)).default(['task', 'payment', 'booking', 'info']),
    showAmounts: z.boolean().default(false),
  }),
};

export const pushSettings = {
  key: 'push',
  schema: z.object({ version, contact: blank, publicKey: blank, sealedPrivateKey: blank }),
};

export const smsSettings = {
  key: 'sms',
  schema: z.object({ version, sealedApiKey: blank, senderName: blank }),
};

async function readTelegramBot(ctx: Context): Promise<TelegramBot | null> {
  const { sealedToken } = await readSettings(ctx, telegramSettings);
  const token =
    ctx.config.TELEGRAM_BOT_TOKEN ?? (sealedToken && ctx.vault.open(PURPOSES.telegram, sealedToken));
  return token ? { token, apiRoot: ctx.config.TELEGRAM_API_ROOT } : null;
}

async function readPushSender(ctx: Context): Promise<PushSender | null> {
  const { contact, publicKey, sealedPrivateKey } = await readSettings(ctx, pushSettings);
  if (!sealedPrivateKey) return null;
  const privateKey = ctx.vault.open(PURPOSES.push, sealedPrivateKey);
  return { subject: `mailto:${contact}`, publicKey, privateKey, extraOrigin: ctx.config.PUSH_EXTRA_ORIGIN };
}

async function readSmsAccount(ctx: Context): Promise<SmsAccount | null> {
  const { SEMAPHORE_API_KEY, SEMAPHORE_SENDER_NAME, SEMAPHORE_API_ROOT } = ctx.config;
  const { sealedApiKey, senderName } = await readSettings(ctx, smsSettings);
  const apiKey = SEMAPHORE_API_KEY ?? (sealedApiKey && ctx.vault.open(PURPOSES.sms, sealedApiKey));
  return apiKey
    ? { apiKey, senderName: SEMAPHORE_SENDER_NAME ?? senderName, apiRoot: SEMAPHORE_API_ROOT }
    : null;
}

interface Accounts {
  email: MailAccount;
  telegram: TelegramBot;
  push: PushSender;
  sms: SmsAccount;
}

const READERS: { [Name in OutsideChannel]: (ctx: Context) => Promise<Accounts[Name] | null> } = {
  email: readMailAccount,
  telegram: readTelegramBot,
  push: readPushSender,
  sms: readSmsAccount,
};

/** What a channel sends through, or null when it is not configured. The environment wins over Settings. */
export function readAccount<Name extends OutsideChannel>(
  ctx: Context,
  channel: Name,
): Promise<Accounts[Name] | null> {
  return READERS[channel](ctx);
}

export async function requireAccount<Name extends OutsideChannel>(
  ctx: Context,
  channel: Name,
): Promise<Accounts[Name]> {
  const account = await readAccount(ctx, channel);
  if (!account) throw new AppError('CHANNEL_NOT_CONFIGURED', { channel: CHANNEL_LABELS[channel] });
  return account;
}

export async function configuredChannels(ctx: Context): Promise<Record<OutsideChannel, boolean>> {
  const has = async (channel: OutsideChannel): Promise<boolean> => (await readAccount(ctx, channel)) !== null;
  return {
    email: await has('email'),
    telegram: await has('telegram'),
    push: await has('push'),
    sms: await has('sms'),
  };
}
