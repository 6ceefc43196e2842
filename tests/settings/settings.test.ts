import { afterAll, beforeEach, expect, test } from 'vitest';
import { storeFile } from '#server/platform/storage/stored-files.ts';
import { logoPath } from '#shared/features/settings.ts';
import { MAX_IMAGE_BYTES } from '#shared/files.ts';
import { SMTP_LOGIN, startSmtp } from '#tests/fakes/smtp.ts';
import { JPEG, png } from '#tests/storage/images.ts';
import { useApp } from '#tests/support/app.ts';
import { type Browser, refusal } from '#tests/support/browser.ts';

const smtp = await startSmtp();
const app = useApp();
beforeEach(() => smtp.reset());
afterAll(() => smtp.close());

const MAIL = {
  host: '127.0.0.1',
  port: smtp.port,
  security: 'starttls',
  from: 'hello@example.com',
  ...SMTP_LOGIN,
} as const;

const audit = () => app.db.event.findMany({ where: { recordType: 'settings' }, orderBy: { id: 'asc' } });
const upload = ({ request }: Browser, payload: Buffer) =>
  request({
    method: 'POST',
    url: '/files/logo',
    headers: { 'content-type': 'application/octet-stream' },
    payload,
  });

test('the agency’s details are saved, audited, and kept when an edit leaves them out', async () => {
  const { api, user } = await app.as('manager');
  const name = 'Biyahe Tours';
  await api.settings.updateAgency.mutate({
    version: 1,
    name,
    tin: '123 456 789 00000',
    phone: '8123 4567',
    website: 'biyahe.ph',
  });
  await api.settings.updateAgency.mutate({ version: 2, name, phone: ' ' });

  const seen = await (await app.as('staff')).api.settings.agency.query();
  expect(seen).toMatchObject({
    version: 3,
    name,
    tin: '123-456-789-00000',
    phone: null,
    website: 'biyahe.ph',
  });
  expect((await audit())[1]).toMatchObject({
    actorId: user.id,
    data: { changes: { phone: { from: '8123 4567', to: null } } },
  });
  expect((await app.visitor().api.auth.me.query()).agency).toEqual({
    name,
    tagline: seen.tagline,
    logoUrl: null,
  });
});

test('each wrong detail is named', async () => {
  const { api } = await app.as('manager');
  const wrong = { version: 1, name: ' ', tin: '1234', email: 'hello', website: 'javascript:void(0)' };
  const { fields } = await refusal(api.settings.updateAgency.mutate(wrong));
  expect(Object.keys(fields).sort()).toEqual(['email', 'name', 'tin', 'website']);
});

test('of two editors saving at once, the second is told', async () => {
  const { api } = await app.as('manager');
  const saves = await Promise.allSettled(
    ['One', 'Two'].map((name) => api.settings.updateAgency.mutate({ version: 1, name })),
  );
  expect(saves.flatMap((save) => (save.status === 'rejected' ? save.reason.data.reason : []))).toEqual([
    'STALE_VERSION',
  ]);
  expect(await audit()).toHaveLength(1);
});

test('the logo is public, a new one replaces it, and its address reaches no other file', async () => {
  const manager = await app.as('manager');
  const { request, api } = app.visitor();
  const first = (await upload(manager, png())).json().logoUrl;
  const second = (await upload(manager, JPEG)).json().logoUrl;

  expect((await api.auth.me.query()).agency.logoUrl).toBe(second);
  const served = await request({ url: second });
  expect(served.rawPayload).toEqual(JPEG);
  expect(served.headers).toMatchObject({ 'content-type': 'image/jpeg', 'x-content-type-options': 'nosniff' });
  const other = await storeFile(app.ctx, png(), async (_, file) => file.id);
  for (const url of [first, logoPath(other)]) expect((await request({ url })).statusCode).toBe(404);

  expect(await manager.api.settings.removeLogo.mutate()).toMatchObject({ logoUrl: null, version: 1 });
  expect(await app.db.storedFile.findMany()).toMatchObject([{ id: other }]);
  expect(await audit()).toHaveLength(3);
});

test('a logo that is no image, or too large, is refused and the old one stays', async () => {
  const manager = await app.as('manager');
  const { logoUrl } = (await upload(manager, png())).json();
  expect((await upload(manager, Buffer.from('<svg/>'))).json().error.message).toContain('PNG, JPEG or WebP');
  expect((await upload(manager, Buffer.alloc(MAX_IMAGE_BYTES + 1))).json().error.message).toContain('5 MB');
  expect(await manager.api.settings.agency.query()).toMatchObject({ logoUrl });
});

test('with no mail set up an email fails and says why; setting it up sends no backlog', async () => {
  const { api } = await app.as('admin');
  expect((await refusal(api.mail.sendTest.mutate({ to: 'ana@example.com' }))).reason).toBe('MAIL_NOT_SET_UP');
  const { id } = await api.emails.send.mutate({ to: 'ana@example.com', subject: 'Hi', body: 'Hi' });
  await app.work();
  expect((await refusal(api.mail.resend.mutate({ id }))).reason).toBe('MAIL_NOT_SET_UP');

  await api.mail.save.mutate({ ...MAIL, version: 1 });
  await app.work();
  expect((await api.emails.list.query({})).items).toMatchObject([
    { status: 'failed', sentAt: null, problem: expect.stringContaining('Mail is not set up') },
  ]);
  expect(smtp.inbox).toEqual([]);
});

test('the mail password is used, but never shown, stored in the clear, audited or sent to another server', async () => {
  const { api } = await app.as('admin');
  await api.mail.save.mutate({ ...MAIL, version: 1 });
  const kept = await api.mail.save.mutate({ ...MAIL, version: 2, password: '', from: 'desk@example.com' });
  await api.mail.sendTest.mutate({ to: 'ana@example.com' });
  await app.work();
  expect(smtp.inbox).toMatchObject([{ user: SMTP_LOGIN.username, from: { address: 'desk@example.com' } }]);

  const events = (await audit()).map(({ data }) => data);
  expect(JSON.stringify([kept, events, await app.db.setting.findMany(), app.logLines])).not.toContain('p@ss');
  expect(JSON.stringify([kept, events])).not.toContain('v1.');
  const moved = await refusal(api.mail.save.mutate({ ...MAIL, version: 3, password: '', host: 'localhost' }));
  expect(moved.fields.password).toContain('again');

  expect(await api.mail.turnOff.mutate({ version: 3 })).toMatchObject({
    isConfigured: false,
    hasPassword: false,
  });
});

test('a wrong mail password fails the test email with that reason', async () => {
  const { api } = await app.as('admin');
  await api.mail.save.mutate({ ...MAIL, version: 1, password: 'mistyped' });
  await api.mail.sendTest.mutate({ to: 'ana@example.com' });
  await app.work();
  expect((await api.mail.deliveries.query({})).items).toMatchObject([
    { status: 'failed', problem: expect.stringContaining('User name and password not accepted') },
  ]);
});
