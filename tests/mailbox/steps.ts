import { receiveEmail } from '#server/features/mailbox/receive-email.ts';
import { buildMessage, type Message } from '#server/integrations/smtp.ts';
import { ATTACHMENT_UPLOAD_PATH, type Folder } from '#shared/features/mailbox.ts';
import type { TestApp } from '#tests/support/app.ts';

type Person = Awaited<ReturnType<TestApp['as']>>;

export const NOTE = { to: 'ana@example.com', subject: 'Your trip', html: '<p>See you soon.</p>' };
export const subjectsIn = async ({ api }: Person, folder: Folder, show?: 'automated' | 'unread') =>
  (await api.emails.folder.query({ folder, show })).items.map(({ subject }) => subject);

export const upload = ({ request }: Person, name: string, payload: Buffer) =>
  request({
    method: 'POST',
    url: `${ATTACHMENT_UPLOAD_PATH}?name=${encodeURIComponent(name)}`,
    headers: { 'content-type': 'application/octet-stream' },
    payload,
  });

export async function receive(app: TestApp, externalId: string, changes: Partial<Message>) {
  const { id: userId } = await app.db.user.findFirstOrThrow();
  const raw = await buildMessage({
    messageId: `<${externalId}@example.com>`,
    date: app.clock.now(),
    from: { name: 'Ana Cruz', address: 'ana@example.com' },
    to: ['agent@example.com'],
    cc: [],
    bcc: [],
    subject: 'Re: Your trip',
    text: 'Salamat!',
    ...changes,
  });
  const alias = { address: 'agent@example.com', userId };
  return receiveEmail(app.ctx, { alias, raw, externalId, externalThreadId: null, at: app.clock.now() });
}
