import { expect, test } from 'vitest';
import { mailSettings } from '#server/features/mail/mail-account.ts';
import { writeSettings } from '#server/features/settings/setting.ts';
import { pauseOutgoing } from '#server/platform/outgoing.ts';
import { useApp } from '../support/app.ts';
import { refusal } from '../support/browser.ts';

const app = useApp();

const NOTE = { to: 'ana@example.com', cc: '', bcc: '', subject: 'Kyoto', html: '<p>Hello</p>' };

async function pausedWithoutServer(reason: 'demo' | 'restored') {
  await writeSettings(app.ctx, mailSettings, { from: 'hello@example.com' });
  await pauseOutgoing(app.ctx, reason);
  const { api } = await app.as('admin');
  const { checks } = await api.admin.overview.query();
  return { emails: api.emails, verdicts: Object.fromEntries(checks.map(({ id, passed }) => [id, passed])) };
}

test('the demo keeps what is written, tries no delivery, and is not unhealthy for it', async () => {
  const { emails, verdicts } = await pausedWithoutServer('demo');
  expect(verdicts).not.toHaveProperty('sending');
  expect(verdicts).not.toHaveProperty('uptime');
  expect((await emails.begin.query({})).senders).toEqual([{ address: 'hello@example.com', isAlias: false }]);

  await emails.submit.mutate(NOTE);
  await app.work();
  expect((await emails.folder.query({ folder: 'scheduled' })).items).toMatchObject([{ subject: 'Kyoto' }]);
  expect(await app.db.email.findMany()).toMatchObject([{ status: 'pending', attempts: 0 }]);
});

test('a real agency that is paused is told so, and still needs a mail server', async () => {
  const { emails, verdicts } = await pausedWithoutServer('restored');
  expect(verdicts).toHaveProperty('sending', false);
  expect(verdicts).toHaveProperty('uptime');
  expect((await refusal(emails.submit.mutate(NOTE))).reason).toBe('MAIL_NOT_SET_UP');
});
