import { type GoogleApi, type GoogleCall, googleError } from './google.ts';
import type { Reply } from './http.ts';

const PAGE_SIZE = 3;

interface Stored {
  id: string;
  threadId: string;
  labelIds: string[];
  date: Date;
  raw: string;
}

interface Box {
  messages: Stored[];
  history: { id: string; [change: string]: unknown }[];
  /** History from before this id has been forgotten. */
  oldestId: number;
  sendAs: { sendAsEmail: string; verificationStatus?: string }[];
}

interface Letter {
  from: string;
  to?: string;
  subject?: string;
  text?: string;
  headers?: Record<string, string>;
  labels?: string[];
  threadId?: string;
  date?: Date;
}

function headersOf(raw: string) {
  const lines = raw
    .split('\r\n\r\n')[0]!
    .replace(/\r\n[ \t]+/g, ' ')
    .split('\r\n');
  return lines.map((line) => ({
    name: line.split(':')[0]!,
    value: line.slice(line.indexOf(':') + 1).trim(),
  }));
}

export const headerOf = ({ raw }: Stored, wanted: string) =>
  headersOf(raw).find(({ name }) => name.toLowerCase() === wanted.toLowerCase())?.value;

const ok = (json: unknown): Reply => ({ status: 200, json });

/** Like Gmail, it leaves out a list that is empty. */
function pageOf(name: string, items: unknown[], query: URLSearchParams) {
  const from = Number(query.get('pageToken') ?? 0);
  const to = from + PAGE_SIZE;
  return {
    [name]: items.length > from ? items.slice(from, to) : undefined,
    nextPageToken: to < items.length ? String(to) : undefined,
  };
}

/** Gmail, for `startGoogle`. It gives three items to a page, and replaces the Message-ID of what it sends. */
export function fakeGmail(now = () => new Date()) {
  const boxes = new Map<string, Box>();
  const sent: Stored[] = [];
  let historyId = 1000;
  let count = 0;
  let dropsOwnHeaders = false;

  function boxOf(account: string): Box {
    if (!boxes.has(account))
      boxes.set(account, { messages: [], history: [], oldestId: 0, sendAs: [{ sendAsEmail: account }] });
    return boxes.get(account)!;
  }

  function record(box: Box, change: string, { id, threadId }: Stored, labelIds?: string[]) {
    box.history.push({ id: String((historyId += 7)), [change]: [{ message: { id, threadId }, labelIds }] });
  }

  function add(box: Box, raw: string, labelIds: string[], threadId?: string, date = now()): Stored {
    const id = `18c${(++count).toString(16).padStart(13, '0')}`;
    const message = {
      id,
      threadId: threadId ?? id,
      labelIds,
      date,
      raw: `Message-ID: <${id}@mail.example.com>\r\n${raw}`,
    };
    box.messages.push(message);
    record(box, 'messagesAdded', message);
    return message;
  }

  function send(box: Box, { headers, body }: GoogleCall): Reply {
    const boundary = /boundary=(.+)/.exec(headers['content-type'] ?? '')?.[1];
    const [details, media] = body
      .toString()
      .split(`--${boundary}`)
      .slice(1, 3)
      .map((part) => part.slice(part.indexOf('\r\n\r\n') + 4, -2));
    if (!media) return googleError(400, 'badRequest');
    const { threadId } = JSON.parse(details!);
    const thread = box.messages.filter((message) => message.threadId === threadId);
    if (threadId && thread.length === 0) return googleError(404, 'notFound');
    let raw = media.replace(/^Message-ID:.*\r\n(\s.*\r\n)*/im, '');
    if (dropsOwnHeaders) raw = raw.replace(/^X-.*\r\n(\s.*\r\n)*/gim, '');
    const answers = headersOf(raw).find(({ name }) => name === 'In-Reply-To')?.value;
    const joins = thread.some((message) => headerOf(message, 'Message-ID') === answers);
    const message = add(box, raw, ['SENT'], joins ? threadId : undefined);
    sent.push(message);
    return ok({ id: message.id, threadId: message.threadId });
  }

  function get(message: Stored | undefined, query: URLSearchParams): Reply {
    if (!message) return googleError(404, 'notFound');
    const { id, threadId, labelIds, date, raw } = message;
    const stub = { id, threadId, labelIds, internalDate: String(date.getTime()) };
    if (query.get('format') === 'raw') return ok({ ...stub, raw: Buffer.from(raw).toString('base64url') });
    const wanted = query.getAll('metadataHeaders').map((name) => name.toLowerCase());
    return ok({
      ...stub,
      payload: { headers: headersOf(raw).filter(({ name }) => wanted.includes(name.toLowerCase())) },
    });
  }

  const api: GoogleApi = {
    paths: /^(\/upload)?\/gmail\/v1\/users\/me\//,
    scopes: ['gmail.readonly', 'gmail.send'],
    answer(call) {
      const { account, path, query } = call;
      const box = boxOf(account);
      if (path === '/upload/gmail/v1/users/me/messages/send') return send(box, call);
      const [kind, id] = path.split('/').slice(5);
      if (kind === 'profile') return ok({ emailAddress: account, historyId: String(historyId) });
      if (kind === 'settings') return ok({ sendAs: box.sendAs });
      if (kind === 'history') {
        const start = Number(query.get('startHistoryId'));
        if (start < box.oldestId) return googleError(404, 'notFound');
        const records = box.history.filter((change) => Number(change.id) > start);
        return ok({ ...pageOf('history', records, query), historyId: String(historyId) });
      }
      if (id)
        return get(
          box.messages.find((message) => message.id === id),
          query,
        );
      const after = Number(/after:(\d+)/.exec(query.get('q') ?? '')?.[1] ?? 0) * 1000;
      const listed = box.messages.filter(
        ({ date, labelIds }) => date.getTime() > after && !labelIds.includes('SPAM'),
      );
      return ok(pageOf('messages', listed.map(({ id, threadId }) => ({ id, threadId })).reverse(), query));
    },
    reset() {
      boxes.clear();
      sent.length = 0;
      dropsOwnHeaders = false;
    },
  };

  return {
    ...api,
    /** What was sent through the API. */
    sent,
    /** A message appears in an account. */
    put(account: string, { from, to = account, subject = 'Hello', text = 'Hello', ...letter }: Letter) {
      const headers = Object.entries({ From: from, To: to, Subject: subject, ...letter.headers });
      const raw = [...headers.map(([name, value]) => `${name}: ${value}`), '', text].join('\r\n');
      return add(boxOf(account), raw, letter.labels ?? ['INBOX'], letter.threadId, letter.date);
    },
    moveToInbox(account: string, message: Stored) {
      message.labelIds = ['INBOX'];
      record(boxOf(account), 'labelsAdded', message, ['INBOX']);
    },
    remove(account: string, ...gone: Stored[]) {
      boxOf(account).messages = boxOf(account).messages.filter((message) => !gone.includes(message));
    },
    addSendAs: (account: string, sendAsEmail: string, verificationStatus = 'accepted') =>
      void boxOf(account).sendAs.push({ sendAsEmail, verificationStatus }),
    forgetHistory(account: string) {
      boxOf(account).oldestId = historyId += 7;
    },
    dropOwnHeaders: () => void (dropsOwnHeaders = true),
  };
}
