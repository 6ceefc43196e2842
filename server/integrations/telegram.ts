import type { Api } from 'grammy';
import type { Chat, Update } from 'grammy/types';
import {
  networkFailure,
  outcomeOfStatus,
  SEND_TIMEOUT_MS,
  type SendFailure,
  type SendResult,
} from './send-result.ts';

const MAX_LENGTH = 4096;

export interface TelegramBot {
  token: string;
  apiRoot: string;
}

export interface TelegramMessage {
  /** In bold, above the text. */
  heading: string;
  text: string;
  isSilent: boolean;
}

export interface TelegramUpdate {
  id: number;
  chat?: { id: string; name: string; isGroup: boolean };
  text: string;
}

/** `movedTo` is the new id of a group that has become a supergroup. */
type Failure = SendFailure & { movedTo?: string };
export type Answer<Value> = { outcome: 'answered'; value: Value } | Failure;

async function call<Value>(bot: TelegramBot, request: (api: Api) => Promise<Value>): Promise<Answer<Value>> {
  const grammy = await import('grammy');
  const api = new grammy.Api(bot.token, { apiRoot: bot.apiRoot, timeoutSeconds: SEND_TIMEOUT_MS / 1000 });
  try {
    return { outcome: 'answered', value: await request(api) };
  } catch (error) {
    if (error instanceof grammy.HttpError) return networkFailure('Telegram', error.error);
    if (!(error instanceof grammy.GrammyError)) throw error;
    const { error_code: status, description: problem, parameters } = error;
    if (status === 403) return { outcome: 'gone', problem };
    if (status === 429) return { outcome: 'deferred', problem, retryAfterSeconds: parameters.retry_after };
    return { outcome: outcomeOfStatus(status), problem, movedTo: parameters.migrate_to_chat_id?.toString() };
  }
}

export function readBotName(bot: TelegramBot): Promise<Answer<string>> {
  return call(bot, async (api) => (await api.getMe()).username);
}

const shorten = (text: string, length: number): string =>
  text.length > length ? `${text.slice(0, length - 1).replace(/\p{Surrogate}$/u, '')}…` : text;

/** Bold is given as a range and not as markup, so Telegram parses nothing that a person typed. */
export async function sendByTelegram(
  bot: TelegramBot,
  chatId: string,
  { heading, text, isSilent }: TelegramMessage,
): Promise<SendResult & { movedTo?: string }> {
  const whole = shorten(`${heading}\n${text}`, MAX_LENGTH);
  const answer = await call(bot, (api) =>
    api.sendMessage(chatId, whole, {
      entities: [{ type: 'bold', offset: 0, length: Math.min(heading.length, whole.length) }],
      disable_notification: isSilent,
      link_preview_options: { is_disabled: true },
    }),
  );
  return answer.outcome === 'answered' ? { outcome: 'sent' } : answer;
}

function chatOf(chat: Chat): TelegramUpdate['chat'] {
  const name = chat.title ?? [chat.first_name, chat.last_name].filter(Boolean).join(' ');
  return {
    id: String(chat.id),
    name: name.replace(/[\p{Cc}\p{Surrogate}]/gu, ''),
    isGroup: chat.type !== 'private',
  };
}

function updateOf({ update_id: id, message, channel_post, my_chat_member }: Update): TelegramUpdate {
  const chat = (message ?? channel_post ?? my_chat_member)?.chat;
  return { id, chat: chat && chatOf(chat), text: message?.text ?? '' };
}

/** Asking from an `offset` makes Telegram forget every update before it. */
export function readUpdates(bot: TelegramBot, offset: number | undefined): Promise<Answer<TelegramUpdate[]>> {
  return call(bot, async (api) => (await api.getUpdates({ offset, timeout: 0 })).map(updateOf));
}
