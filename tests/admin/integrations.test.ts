import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { reportAlive } from '#server/features/jobs/heartbeat.ts';
import { type FakeSmtp, startSmtp } from '../fakes/smtp.ts';
import { useApp } from '../support/app.ts';

let smtp: FakeSmtp;
beforeAll(async () => void (smtp = await startSmtp()));
afterAll(() => smtp.close());

const app = useApp(() => smtp.settings);

async function states(api) {
  return Object.fromEntries((await api.admin.integrations.query()).map((state) => [state.id, state]));
}

test('each integration says where it is set from, and gives away no secret', async () => {
  const { api } = await app.as('admin');
  await api.channels.saveSms.mutate({ version: 1, apiKey: 'f00dfeedf00dfeed', senderName: 'Lakbay' });
  const all = await states(api);
  expect(all).toMatchObject({
    email: { status: 'set_up', source: 'environment', variable: 'SMTP_URL' },
    sms: { status: 'set_up', source: 'settings' },
    telegram: { status: 'not_configured', source: null },
    assistant: { status: 'not_configured', source: null },
    storage: { status: 'working' },
    queue: { status: 'needs_attention', detail: expect.stringContaining('No worker is running') },
  });
  expect(JSON.stringify(all)).not.toMatch(/f00dfeed|p@ss|p%40ss/);
  await reportAlive(app.ctx);
  expect((await states(api)).queue.status).toBe('working');
});

test('mail is judged by its latest attempt', async () => {
  const { api } = await app.as('admin');
  async function send(to: string, at: string) {
    await app.travelTo(at);
    await api.emails.send.mutate({ to, subject: 'Hello', body: 'Hello' });
    await app.work();
    return (await states(api)).email;
  }
  smtp.behave({ refuse: { 'gone@example.com': '550 No such user' } });
  expect(await send('gone@example.com', '2027-03-01T03:00:00Z')).toMatchObject({
    status: 'needs_attention',
    detail: expect.stringContaining('Mar 01, 2027 11:00, failed'),
  });
  expect((await api.admin.overview.query()).checks.at(-1)).toMatchObject({
    id: 'integrations',
    passed: false,
  });
  expect(await send('luz@example.com', '2027-03-01T04:00:00Z')).toMatchObject({
    status: 'working',
    detail: 'Last sent Mar 01, 2027 12:00.',
  });
});

test('storage that refuses the trial file needs attention', async () => {
  const { api } = await app.as('admin');
  const put = vi.spyOn(app.ctx.storage, 'put').mockRejectedValue(new Error('The disk is full.'));
  const { storage } = await states(api).finally(() => put.mockRestore());
  expect(storage).toMatchObject({
    status: 'needs_attention',
    detail: expect.stringContaining('disk is full'),
  });
});
