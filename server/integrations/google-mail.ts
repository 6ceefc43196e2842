import { Readable } from 'node:stream';
import { type GoogleAccess, gmailApi } from './google.ts';

export const MAX_MESSAGE_BYTES = 35 * 1024 * 1024;
/** Marks mail that Lakbay wrote, since Gmail may replace the Message-ID. */
export const OWN_ID_HEADER = 'X-Lakbay-Message-ID';

const ME = { userId: 'me' };
const PAGE_SIZE = 100;
const UPLOAD_TIMEOUT_MS = 180_000;
const HEADERS = [
  'From',
  'To',
  'Cc',
  'Bcc',
  'Subject',
  'Message-ID',
  'In-Reply-To',
  'References',
  OWN_ID_HEADER,
];

/** Who a message is between, and none of what it says. */
export interface Envelope {
  id: string;
  threadId: string;
  labels: string[];
  date: Date;
  from: string;
  recipients: string[];
  subject: string;
  messageId: string | undefined;
  ownId: string | undefined;
  references: string[];
}

export interface IdPage {
  ids: string[];
  nextPageToken: string | undefined;
}

export async function sendAsAddresses(access: GoogleAccess): Promise<string[]> {
  const { data } = await (await gmailApi(access)).settings.sendAs.list(ME);
  return (data.sendAs ?? [])
    .filter(({ verificationStatus }) => verificationStatus !== 'pending')
    .map(({ sendAsEmail }) => sendAsEmail?.toLowerCase() ?? '');
}

export async function sendRaw(
  access: GoogleAccess,
  raw: Buffer,
  threadId: string | null,
): Promise<{ id: string; threadId: string } | null> {
  const { data } = await (
    await gmailApi(access)
  ).messages.send(
    {
      ...ME,
      requestBody: threadId ? { threadId } : {},
      media: { mimeType: 'message/rfc822', body: Readable.from([raw]) },
    },
    // An upload ignores the root that its client was given.
    { rootUrl: access.rootUrl, timeout: UPLOAD_TIMEOUT_MS },
  );
  return data.id && data.threadId ? { id: data.id, threadId: data.threadId } : null;
}

export async function currentHistoryId(access: GoogleAccess): Promise<string | null> {
  return (await (await gmailApi(access)).getProfile(ME)).data.historyId ?? null;
}

export async function listMessages(
  access: GoogleAccess,
  since: Date,
  pageToken: string | undefined,
): Promise<IdPage> {
  const q = `after:${Math.floor(since.getTime() / 1000)}`;
  const { data } = await (
    await gmailApi(access)
  ).messages.list({ ...ME, q, pageToken, maxResults: PAGE_SIZE });
  return {
    ids: (data.messages ?? []).flatMap(({ id }) => id ?? []).reverse(),
    nextPageToken: data.nextPageToken ?? undefined,
  };
}

/** New messages, and those rescued from spam. `reached` is where the history goes on from after this page. */
export async function listHistory(
  access: GoogleAccess,
  startHistoryId: string,
  pageToken: string | undefined,
): Promise<IdPage & { reached: string | undefined }> {
  const { data } = await (
    await gmailApi(access)
  ).history.list({
    ...ME,
    startHistoryId,
    pageToken,
    historyTypes: ['messageAdded', 'labelAdded'],
    maxResults: PAGE_SIZE,
  });
  const records = data.history ?? [];
  const changes = records.flatMap(({ messagesAdded = [], labelsAdded = [] }) => [
    ...messagesAdded,
    ...labelsAdded.filter(({ labelIds }) => labelIds?.includes('INBOX')),
  ]);
  return {
    ids: [...new Set(changes.flatMap(({ message }) => message?.id ?? []))],
    nextPageToken: data.nextPageToken ?? undefined,
    reached: (data.nextPageToken ? records.at(-1)?.id : data.historyId) ?? undefined,
  };
}

export async function readEnvelope(access: GoogleAccess, id: string): Promise<Envelope> {
  const { addressParser, decodeWords } = await import('postal-mime');
  const { data } = await (
    await gmailApi(access)
  ).messages.get({
    ...ME,
    id,
    format: 'metadata',
    metadataHeaders: HEADERS,
    // Left to itself, Gmail adds the first lines of the text.
    fields: 'threadId,labelIds,internalDate,payload/headers',
  });
  const values = (...names: string[]): string[] =>
    (data.payload?.headers ?? [])
      .filter(({ name }) => names.some((wanted) => wanted.toLowerCase() === name?.toLowerCase()))
      .map(({ value }) => (value ?? '').replaceAll('\0', ''));
  const addresses = (...names: string[]): string[] =>
    values(...names)
      .flatMap((value) => addressParser(value, { flatten: true }))
      .flatMap(({ address }) => address?.toLowerCase() || [])
      .slice(0, 200);
  const ids = (...names: string[]): string[] =>
    values(...names)
      .join(' ')
      .match(/<[!-;=?-~]{1,500}>/g) ?? [];
  return {
    id,
    threadId: data.threadId ?? id,
    labels: data.labelIds ?? [],
    date: new Date(Number(data.internalDate) || 0),
    from: addresses('From')[0] ?? '',
    recipients: addresses('To', 'Cc', 'Bcc'),
    subject: decodeWords(values('Subject')[0] ?? '').replaceAll('\0', ''),
    messageId: ids('Message-ID')[0],
    ownId: ids(OWN_ID_HEADER)[0],
    references: ids('References', 'In-Reply-To').slice(-50),
  };
}

export async function readRaw(access: GoogleAccess, id: string): Promise<Buffer> {
  const { data } = await (
    await gmailApi(access)
  ).messages.get({ ...ME, id, format: 'raw' }, { timeout: UPLOAD_TIMEOUT_MS });
  return Buffer.from(data.raw ?? '', 'base64url');
}
