import { sendBySms } from '#server/integrations/semaphore.ts';
import type { SendResult } from '#server/integrations/send-result.ts';
import { sendByTelegram } from '#server/integrations/telegram.ts';
import { sendByPush, type Subscription } from '#server/integrations/web-push.ts';
import { type Context, inTransaction } from '#server/platform/context.ts';
import type { Priority } from '#server/platform/generated/client.ts';
import { lockSettings, writeSettings } from '../settings/setting.ts';
import { PURPOSES, readAccount, telegramSettings } from './accounts.ts';
import { type Addressed, linkedText } from './address-message.ts';
import { NO_ADDRESS, NOT_CONFIGURED } from './recipient.ts';

type Sender = (ctx: Context, addressed: Addressed) => Promise<SendResult>;

const PRIORITY_ICONS: Record<Priority, string> = { low: '🔵', medium: '🟡', high: '🟠', urgent: '🔴' };
const TURNED_OFF: SendResult = { outcome: 'refused', problem: NOT_CONFIGURED };

/** A blank `to` forgets the chat. */
function moveAgencyChat(ctx: Context, from: string, to: string): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    const { chatId, version } = await lockSettings(ctx, telegramSettings);
    if (chatId === from) await writeSettings(ctx, telegramSettings, { chatId: to, version: version + 1 });
  });
}

const telegram: Sender = async (ctx, { to, message }) => {
  const bot = await readAccount(ctx, 'telegram');
  if (!bot) return TURNED_OFF;
  const post = {
    heading: `${PRIORITY_ICONS[message.priority]} ${message.title}`,
    text: linkedText(ctx, message),
    isSilent: message.priority === 'low',
  };
  const result = await sendByTelegram(bot, to, post);
  if (result.movedTo) {
    await moveAgencyChat(ctx, to, result.movedTo);
    return sendByTelegram(bot, result.movedTo, post);
  }
  if (result.outcome === 'gone') {
    await moveAgencyChat(ctx, to, '');
    await ctx.db.userContact.updateMany({
      where: { telegramChatId: to },
      data: { telegramChatId: null, telegramName: null },
    });
  }
  return result;
};

const push: Sender = async (ctx, { to, message }) => {
  const sender = await readAccount(ctx, 'push');
  if (!sender) return TURNED_OFF;
  const browser = await ctx.db.pushSubscription.findUnique({ where: { id: to } });
  if (!browser) return { outcome: 'gone', problem: NO_ADDRESS.push };
  const result = await sendByPush(
    sender,
    JSON.parse(ctx.vault.open(PURPOSES.subscription, browser.sealed)) as Subscription,
    {
      title: message.title,
      body: message.message,
      path: message.actionUrl ?? '/',
      isUrgent: message.priority === 'high' || message.priority === 'urgent',
    },
    ctx.clock.now(),
  );
  if (result.outcome === 'gone') await ctx.db.pushSubscription.deleteMany({ where: { id: to } });
  return result;
};

const sms: Sender = async (ctx, { to, message }) => {
  const account = await readAccount(ctx, 'sms');
  return account
    ? sendBySms(account, to, `${message.title}. ${message.message}`, ctx.clock.now())
    : TURNED_OFF;
};

/** Each makes one attempt, outside any transaction, and forgets an address that turns out to be dead. */
export const SENDERS = { telegram, push, sms };
