import { readBotName } from '#server/integrations/telegram.ts';
import { makeVapidKeys } from '#server/integrations/web-push.ts';
import { type Context, inTransaction } from '#server/platform/context.ts';
import { AppError, found, invalidField } from '#server/platform/errors.ts';
import type { AgencyChatInput, SmsSetUpInput, TurnOffInput } from '#shared/features/channels.ts';
import type { OutsideChannel, Topic } from '#shared/features/notifications.ts';
import { readSettings, reviseSettings, writeSettings } from '../settings/setting.ts';
import { configuredChannels, PURPOSES, pushSettings, smsSettings, telegramSettings } from './accounts.ts';
import { pollState, type TelegramChat } from './poll-telegram.ts';

/** What is in force. A secret can be replaced, and never read. `isFixed` means that the environment sets it. */
export interface ChannelSetUp {
  configured: Record<OutsideChannel, boolean>;
  telegram: {
    version: number;
    isFixed: boolean;
    botName: string | null;
    chat: Omit<TelegramChat, 'isGroup'> | null;
    types: Topic[];
    showAmounts: boolean;
    linkedUsers: number;
  };
  push: { version: number; contact: string; browsers: number };
  sms: { version: number; isFixed: boolean; senderName: string; senderIsFixed: boolean; mobiles: number };
}

export async function getChannelSetUp(ctx: Context): Promise<ChannelSetUp> {
  const { TELEGRAM_BOT_TOKEN, SEMAPHORE_API_KEY, SEMAPHORE_SENDER_NAME } = ctx.config;
  const { version, botName, chatId, chatName, types, showAmounts } = await readSettings(
    ctx,
    telegramSettings,
  );
  const push = await readSettings(ctx, pushSettings);
  const sms = await readSettings(ctx, smsSettings);
  return {
    configured: await configuredChannels(ctx),
    telegram: {
      version,
      isFixed: Boolean(TELEGRAM_BOT_TOKEN),
      botName: (!TELEGRAM_BOT_TOKEN && botName) || null,
      chat: chatId ? { id: chatId, name: chatName } : null,
      types,
      showAmounts,
      linkedUsers: await ctx.db.userContact.count({ where: { telegramChatId: { not: null } } }),
    },
    push: { version: push.version, contact: push.contact, browsers: await ctx.db.pushSubscription.count() },
    sms: {
      version: sms.version,
      isFixed: Boolean(SEMAPHORE_API_KEY),
      senderName: SEMAPHORE_SENDER_NAME ?? sms.senderName,
      senderIsFixed: Boolean(SEMAPHORE_SENDER_NAME),
      mobiles: await ctx.db.userContact.count({ where: { mobile: { not: null } } }),
    },
  };
}

function refuseIfFixed(ctx: Context, variable: 'TELEGRAM_BOT_TOKEN' | 'SEMAPHORE_API_KEY'): void {
  if (ctx.config[variable]) throw new AppError('CHANNEL_SET_ON_SERVER', { variable });
}

/** Chats belong to a bot: another one may not write to them. A new token for the same bot keeps them. */
function replaceBot(ctx: Context, version: number, sealedToken: string, botName: string): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    const isSame = (await readSettings(ctx, telegramSettings)).botName === botName;
    const chat = isSame ? {} : { chatId: '', chatName: '' };
    await reviseSettings(ctx, telegramSettings, version, () => ({ sealedToken, botName, ...chat }));
    if (isSame) return;
    await writeSettings(ctx, pollState, { chats: [] });
    await ctx.db.userContact.updateMany({
      data: { telegramChatId: null, telegramName: null, linkHash: null, linkExpiresAt: null },
    });
  });
}

export async function setUpTelegram(ctx: Context, version: number, token: string): Promise<void> {
  refuseIfFixed(ctx, 'TELEGRAM_BOT_TOKEN');
  const answer = await readBotName({ token, apiRoot: ctx.config.TELEGRAM_API_ROOT });
  if (answer.outcome === 'refused')
    throw invalidField('token', `Telegram did not accept it: ${answer.problem}`);
  if (answer.outcome !== 'answered') throw new AppError('TELEGRAM_REFUSED', { problem: answer.problem });
  await replaceBot(ctx, version, ctx.vault.seal(PURPOSES.telegram, token), answer.value);
}

export async function chooseAgencyChat(ctx: Context, input: AgencyChatInput): Promise<void> {
  const { version, chatId, showAmounts } = input;
  const { chats } = await readSettings(ctx, pollState);
  await reviseSettings(ctx, telegramSettings, version, (before) => {
    const known = [...chats, { id: before.chatId, name: before.chatName }];
    const chat = chatId
      ? found(
          known.find(({ id }) => id === chatId),
          'chat',
          'chatId',
        )
      : { id: '', name: '' };
    return { chatId: chat.id, chatName: chat.name, types: [...new Set(input.types)], showAmounts };
  });
}

/** The keys are made once: every browser's subscription is bound to them. */
export async function setUpPush(ctx: Context, version: number, contact: string): Promise<void> {
  const { publicKey, privateKey } = await makeVapidKeys();
  await reviseSettings(ctx, pushSettings, version, (before) =>
    before.sealedPrivateKey
      ? { contact }
      : { contact, publicKey, sealedPrivateKey: ctx.vault.seal(PURPOSES.push, privateKey) },
  );
}

export async function setUpSms(ctx: Context, { version, apiKey, senderName }: SmsSetUpInput): Promise<void> {
  if (apiKey) refuseIfFixed(ctx, 'SEMAPHORE_API_KEY');
  await reviseSettings(ctx, smsSettings, version, (before) => {
    if (apiKey) return { senderName, sealedApiKey: ctx.vault.seal(PURPOSES.sms, apiKey) };
    if (!before.sealedApiKey && !ctx.config.SEMAPHORE_API_KEY) throw invalidField('apiKey', 'Required');
    return { senderName };
  });
}

export function turnOffChannel(ctx: Context, { channel, version }: TurnOffInput): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    if (channel === 'telegram') {
      refuseIfFixed(ctx, 'TELEGRAM_BOT_TOKEN');
      await replaceBot(ctx, version, '', '');
    } else if (channel === 'sms') {
      refuseIfFixed(ctx, 'SEMAPHORE_API_KEY');
      await reviseSettings(ctx, smsSettings, version, () => ({ sealedApiKey: '' }));
    } else {
      await reviseSettings(ctx, pushSettings, version, () => ({ publicKey: '', sealedPrivateKey: '' }));
      await ctx.db.pushSubscription.deleteMany();
    }
  });
}
