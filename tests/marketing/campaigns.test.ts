import { expect, test } from 'vitest';
import { queueEmail } from '#server/features/mail/queue-email.ts';
import { DAY_MS, MINUTE_MS } from '#shared/days.ts';
import { refusal } from '../support/browser.ts';
import {
  addClient,
  addMany,
  answer,
  app,
  configure,
  draft,
  LINES,
  mailed,
  send,
  smtp,
  standing,
  unsubscribe,
  useMarketing,
  WORDING,
  workAfter,
} from './set-up.ts';

useMarketing();

test('a campaign says who is left out, writes once to each address, and counts what followed', async () => {
  const { api } = await app.as('manager');
  const ana = await addClient(api, 'Ana');
  const ben = await addClient(api, 'Ben');
  const cora = await addClient(api, 'Cora');
  await addClient(api, 'Abe', { email: 'ANA@example.com' });
  const dan = await addClient(api, 'Dan', { marketingConsent: 'not_asked' });
  await addClient(api, 'Eva', { email: null });
  await addClient(api, 'Gone');
  const quoteFor = ({ id }: { id: string }) =>
    api.quotes.create.mutate({ clientId: id, title: 'Cebu', lines: LINES });
  await quoteFor(ben);
  app.clock.advance(1000);

  const audience = await api.campaigns.audience.query({ list: 'all' });
  expect(audience).toMatchObject({ total: 7, reached: 4 });
  expect(audience.leftOut.map(({ state, clients }) => [state, clients.map(({ name }) => name)])).toEqual([
    ['no_address', ['Eva']],
    ['no_opt_in', ['Dan']],
    ['shared_address', ['Abe']],
  ]);

  smtp.behave({ refuse: { 'gone@example.com': '550 No such mailbox' } });
  const id = await send(api);
  expect(await refusal(api.campaigns.send.mutate({ id, version: 1 }))).toMatchObject({
    reason: 'WRONG_STATE',
  });
  await app.work();
  expect(mailed()).toEqual(['ana@example.com', 'ben@example.com', 'cora@example.com']);
  expect(smtp.inbox[0]).toMatchObject({
    subject: 'Cebu for Ana',
    text: expect.stringMatching(/^Dear Ana,[^]*https:\/\/agency\.example\.com\/unsubscribe\//),
  });
  expect(await standing(api, id)).toEqual({
    status: 'finished',
    sent: 3,
    failed: 1,
    no_address: 1,
    no_opt_in: 1,
    shared_address: 1,
  });
  expect((await api.clients.get.query({ id: ana.id })).lastContactAt).toBeNull();

  await unsubscribe('cora@example.com');
  await answer('ben@example.com');
  await answer('ana@example.com', { 'Auto-Submitted': 'auto-replied' });
  await workAfter(29 * DAY_MS);
  await api.quotes.accept.mutate({ id: (await quoteFor(ana)).id });
  await quoteFor(ana);
  await quoteFor(dan);
  await workAfter(DAY_MS);
  await quoteFor(cora);
  expect(await api.campaigns.results.query({ id })).toEqual({
    replied: 1,
    unsubscribed: 1,
    sales: { quotes: 2, bookings: 1, bookedValue: 1_500_000 },
  });

  const names = async (filter: object) =>
    (await api.campaigns.recipients.query({ id, ...filter })).items.map(({ name }) => name).join();
  const shown = ['replied', 'unsubscribed', 'quoted', 'booked', 'failed', 'left_out'];
  expect(await Promise.all(shown.map((show) => names({ show })))).toEqual([
    'Ben',
    'Cora',
    'Ana',
    'Ana',
    'Gone',
    'Abe,Dan,Eva',
  ]);
  const page = await api.campaigns.recipients.query({ id, limit: 5 });
  expect([page.total, await names({ cursor: page.nextCursor })]).toEqual([7, 'Eva,Gone']);
  expect([await names({ search: 'cor' }), await names({ search: '%' })]).toEqual(['Cora', '']);

  // An agent's tick does not outrank the reader's own unsubscribe.
  await app.db.client.update({ where: { id: cora.id }, data: { marketingConsent: 'opted_in' } });
  expect((await api.campaigns.audience.query({ list: 'all' })).leftOut).toContainEqual({
    state: 'suppressed',
    count: 1,
    clients: [{ id: cora.id, name: 'Cora' }],
  });
});

test('campaigns share the rate and the daily cap, leave a fifth for other mail, and can be paused or cancelled', async () => {
  const { api } = await app.as('manager');
  await addMany(9);
  await api.campaigns.setLimits.mutate({ version: 1, perDay: 10, perMinute: 3 });
  const rooms = { to: 'hotel@example.com', cc: ['desk@example.com'], subject: 'Rooms', body: 'Two.' };
  await queueEmail(app.ctx, { ...rooms, audience: 'staff' });
  await app.work();
  const id = await send(api);
  app.clock.advance(1);
  const next = await send(api);

  await app.work();
  await workAfter(59_000);
  expect(await standing(api, id)).toEqual({ status: 'sending', sent: 3, waiting: 6 });
  await workAfter(MINUTE_MS);
  await workAfter(DAY_MS - 3 * MINUTE_MS);
  expect(await standing(api, id)).toEqual({ status: 'sending', sent: 6, waiting: 3 });
  expect(await api.campaigns.limits.query()).toMatchObject({ dailyCap: 8, leftToday: 0, obstacle: null });
  await api.emails.send.mutate({ to: 'embassy@example.com', subject: 'Visa', body: 'Tomorrow.' });
  await app.work();
  expect(mailed()).toContain('embassy@example.com');

  await api.campaigns.pause.mutate({ id });
  await workAfter(DAY_MS);
  expect(await standing(api, id)).toEqual({ status: 'paused', sent: 6, waiting: 3 });
  await api.campaigns.cancel.mutate({ id: next });
  await api.campaigns.resume.mutate({ id });
  await workAfter(MINUTE_MS);
  expect(await standing(api, id)).toEqual({ status: 'finished', sent: 9 });
  expect(await standing(api, next)).toEqual({ status: 'cancelled', sent: 3, cancelled: 6 });
  expect(await refusal(api.campaigns.resume.mutate({ id: next }))).toMatchObject({ reason: 'WRONG_STATE' });

  configure({ SMTP_URL: 'smtps://owner%40gmail.com:secret@smtp.gmail.com' });
  await api.campaigns.setLimits.mutate({ version: 2, perDay: null, perMinute: null });
  expect(await api.campaigns.limits.query()).toMatchObject({ provider: { name: 'Gmail' }, dailyCap: 400 });
  app.ctx.config.SMTP_URL = 'smtps://owner%40example.com:secret@smtp.gmail.com';
  expect(await api.campaigns.limits.query()).toMatchObject({ dailyCap: 1600 });
});

test('consent, the address and a pause are looked at again before each copy, and before each retry', async () => {
  const { api } = await app.as('manager');
  await addMany(7);
  await api.campaigns.setLimits.mutate({ version: 1, perDay: null, perMinute: 3 });
  smtp.behave({ refuse: { 'c01@example.com': '451 Try later', 'c02@example.com': '451 Try later' } });
  const id = await send(api);
  await app.work();
  smtp.behave({});

  const change = (name: string, data: object) => app.db.client.updateMany({ where: { name }, data });
  await change('c01', { marketingConsent: 'opted_out' });
  await change('c03', { marketingConsent: 'opted_out' });
  await change('c04', { email: 'c00@example.com' });
  await change('c05', { trashedAt: app.clock.now() });
  await change('c06', { email: 'moved@example.com' });
  await api.campaigns.pause.mutate({ id });
  await workAfter(MINUTE_MS);
  expect(mailed()).toEqual(['c00@example.com']);

  await api.campaigns.resume.mutate({ id });
  await workAfter(MINUTE_MS);
  await app.work();
  expect(mailed()).toEqual(['c00@example.com', 'c02@example.com', 'moved@example.com']);
  expect(await standing(api, id)).toEqual({
    status: 'finished',
    sent: 3,
    no_opt_in: 2,
    shared_address: 1,
    removed: 1,
  });
  expect((await api.campaigns.recipients.query({ id, show: 'removed' })).items).toMatchObject([
    { name: 'A removed client', address: null },
  ]);
});

test('a server that refuses everything pauses the campaign, and only certain failures are tried again', async () => {
  const { api } = await app.as('manager');
  await addMany(13);
  await api.campaigns.setLimits.mutate({ version: 1, perDay: null, perMinute: 1 });
  smtp.behave({ drop: 'after the body' });
  const id = await send(api);
  await app.work();
  smtp.behave({ afterBody: () => '554 Account blocked' });
  await api.campaigns.setLimits.mutate({ version: 2, perDay: null, perMinute: 300 });
  await app.work();
  expect(await standing(api, id)).toEqual({ status: 'paused', outcome_unknown: 1, failed: 10, waiting: 2 });
  expect((await api.notifications.list.query({})).items[0]).toMatchObject({
    title: 'A campaign has stopped',
  });

  smtp.behave({});
  await api.campaigns.retryFailed.mutate({ id });
  await app.work();
  expect(await standing(api, id)).toEqual({ status: 'finished', outcome_unknown: 1, sent: 12 });
  expect([mailed().length, new Set(mailed()).size]).toEqual([13, 13]);
  expect(await refusal(api.campaigns.retryFailed.mutate({ id }))).toMatchObject({
    reason: 'NO_FAILED_COPIES',
  });
});

test('a scheduled campaign reads its saved list when it starts, and lists stay with those who may see them', async () => {
  const { api, user } = await app.as('manager');
  const colleague = await app.as('manager');
  const staff = await app.as('staff');
  const saved = await api.clientLists.save.mutate({
    name: 'My divers',
    filter: { tag: 'diving', owner: 'me' },
  });
  const { id } = await draft(api, saved.id);
  const vip = await draft(api, 'vip');

  expect(await refusal(draft(colleague.api, saved.id))).toMatchObject({ reason: 'NOT_FOUND' });
  expect((await staff.api.campaigns.list.query()).items.map((item) => item.id)).toEqual([id]);
  for (const read of ['get', 'results', 'recipients'] as const)
    expect(await refusal(staff.api.campaigns[read].query({ id: vip.id }))).toMatchObject({
      reason: 'NOT_FOUND',
    });
  expect(await refusal(staff.api.campaigns.audience.query({ list: 'vip' }))).toMatchObject({
    reason: 'NOT_ALLOWED',
  });
  await api.campaigns.delete.mutate({ id: vip.id });

  const edit = { ...WORDING, id, version: 1, name: 'Dive week', list: saved.id };
  await colleague.api.campaigns.update.mutate(edit);
  expect(await refusal(api.campaigns.update.mutate(edit))).toMatchObject({ reason: 'STALE_VERSION' });
  const sendAt = '2027-03-02T09:00:00+08:00';
  const schedule = (version: number, at = sendAt) => api.campaigns.send.mutate({ id, version, sendAt: at });
  expect(await refusal(schedule(1))).toMatchObject({ reason: 'CAMPAIGN_CHANGED' });
  expect((await refusal(schedule(2, '2027-03-01T09:00:00+08:00'))).fields).toHaveProperty('sendAt');
  await schedule(2);
  await api.campaigns.unschedule.mutate({ id });
  await schedule(4);

  await api.clientLists.delete.mutate({ id: saved.id });
  await addClient(api, 'Ana', { tags: ['diving'], ownerId: user.id });
  await addClient(api, 'Ben', { tags: ['diving'], ownerId: colleague.user.id });
  await workAfter(DAY_MS - 61 * MINUTE_MS);
  expect(mailed()).toEqual([]);
  await workAfter(MINUTE_MS);
  expect(mailed()).toEqual(['ana@example.com']);
});

test('a test goes to its writer, and nothing goes without mail, a public address or anyone to write to', async () => {
  const { api, user } = await app.as('manager');
  const misspelt = api.campaigns.create.mutate({
    ...WORDING,
    body: 'Hi {{frist}}',
    name: 'Sale',
    list: 'all',
  });
  expect((await refusal(misspelt)).fields.body).toContain('frist');
  const { id } = await draft(api);
  const reason = async () => (await refusal(api.campaigns.send.mutate({ id, version: 1 }))).reason;
  expect(await reason()).toBe('CAMPAIGN_REACHES_NOBODY');

  await addClient(api, 'Ana');
  await api.campaigns.sendTest.mutate(WORDING);
  await app.work();
  expect(smtp.inbox).toMatchObject([{ recipients: [user.email], subject: '[Test] Cebu for Ana' }]);

  for (const [changes, expected] of [
    [{ PUBLIC_URL: undefined }, 'CAMPAIGN_NEEDS_PUBLIC_URL'],
    [{ PUBLIC_URL: 'http://localhost:3000' }, 'CAMPAIGN_NEEDS_PUBLIC_URL'],
    [{ SMTP_URL: undefined }, 'MAIL_NOT_SET_UP'],
  ] as const) {
    const undo = configure(changes);
    expect(await reason()).toBe(expected);
    undo();
  }

  await api.campaigns.send.mutate({ id, version: 1, sendAt: '2027-03-01T03:00:00Z' });
  configure({ PUBLIC_URL: undefined });
  await workAfter(DAY_MS);
  expect(await api.campaigns.get.query({ id })).toMatchObject({
    status: 'draft',
    problem: expect.stringContaining('PUBLIC_URL'),
  });
  expect(smtp.inbox).toHaveLength(1);
});
