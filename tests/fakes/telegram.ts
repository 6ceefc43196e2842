import { type Reply, startService } from './http.ts';

export const BOT_TOKEN = '7000001:fake-Bot_token';

interface Chat {
  id: number;
  type: 'private' | 'group' | 'supergroup';
  first_name?: string;
  title?: string;
}

interface Sent {
  chat_id: string;
  text: string;
  parse_mode?: string;
  disable_notification?: boolean;
  entities?: { offset: number; length: number }[];
}

export const telegramError = (status: number, description: string, parameters?: object): Reply => ({
  status,
  json: { ok: false, error_code: status, description, parameters },
});

const ok = (result: unknown): Reply => ({ status: 200, json: { ok: true, result } });

/** The Bot API, for one bot. It writes only to chats that have written to it. */
export async function startTelegram() {
  const sent: Sent[] = [];
  const chats = new Map<string, Chat>();
  let updates: { update_id: number; message: object }[] = [];
  let lastUpdateId = 500;

  function sendMessage(message: Sent): Reply {
    const { chat_id, text, entities = [], parse_mode } = message;
    const chat = chats.get(String(chat_id));
    if (!chat) return telegramError(400, 'Bad Request: chat not found');
    if (text.length > 4096) return telegramError(400, 'Bad Request: message is too long');
    if (parse_mode || entities.some(({ offset, length }) => offset + length > text.length))
      return telegramError(400, "Bad Request: can't parse entities");
    return ok({ message_id: sent.push(message), date: 0, chat, text });
  }

  const service = await startService(({ path, body }) => {
    const [, token, method] = /^\/bot([^/]+)\/(\w+)$/.exec(path) ?? [];
    if (token !== BOT_TOKEN) return telegramError(401, 'Unauthorized');
    const input = JSON.parse(body.toString() || '{}');
    if (method === 'getMe')
      return ok({ id: 7_000_001, is_bot: true, first_name: 'Agency', username: 'agency_bot' });
    if (method === 'sendMessage') return sendMessage(input);
    if (method !== 'getUpdates') return telegramError(404, 'Not Found');
    updates = updates.filter(({ update_id }) => update_id >= (input.offset ?? 0));
    return ok(updates.slice(0, input.limit ?? 100));
  });

  return {
    ...service,
    sent,
    textsTo: (chat: Chat) =>
      sent.filter(({ chat_id }) => String(chat_id) === String(chat.id)).map(({ text }) => text),
    /** Somebody writes to the bot. */
    write(chat: Chat, text: string) {
      chats.set(String(chat.id), chat);
      const command = /^\/\w+/.exec(text)?.[0];
      const entities = command ? [{ type: 'bot_command', offset: 0, length: command.length }] : undefined;
      updates.push({
        update_id: ++lastUpdateId,
        message: { message_id: lastUpdateId, date: 0, chat, text, entities },
      });
    },
    /** As after a week with no messages. */
    restartIds: () => void (lastUpdateId = 0),
    reset() {
      service.reset();
      sent.length = 0;
      chats.clear();
      updates = [];
    },
  };
}

export const startCommand = (deepLink: string) => `/start ${new URL(deepLink).searchParams.get('start')}`;
