import { afterAll, beforeEach, expect, test } from 'vitest';
import { queueEmail } from '#server/features/mail/queue-email.ts';
import { startSmtp } from '#tests/fakes/smtp.ts';
import { useApp } from '#tests/support/app.ts';
import { type Api, refusal } from '#tests/support/browser.ts';
import { makeClient, makeInvoice } from '#tests/support/sales.ts';

const smtp = await startSmtp();
const app = useApp(smtp.settings);
beforeEach(() => smtp.reset());
afterAll(() => smtp.close());

const timeline = async (api: Api, clientId: string) =>
  (await api.clientOverview.timeline.query({ clientId })).items;
const lastContact = async (api: Api, id: string) => (await api.clients.get.query({ id })).lastContactAt;

test('an invoice freezes the billing name and address, or else the client’s own', async () => {
  const { api } = await app.as('manager');
  const billing = { billingName: 'Abad Trading Corp.', billingAddress: '1 Ayala Ave', paymentTermsDays: 0 };
  const client = await api.clients.create.mutate({
    name: 'Luz',
    address: 'Pasig',
    tin: '123 456 789 00000',
    ...billing,
  });
  expect(client).toMatchObject({ ...billing, tin: '123-456-789-00000' });
  const first = await makeInvoice(api, { clientId: client.id });
  await api.clients.update.mutate({
    ...(await api.clients.get.query(client)),
    billingName: '',
    billingAddress: null,
  });

  expect(await api.invoices.get.query(first)).toMatchObject({
    billedName: 'Abad Trading Corp.',
    billedAddress: '1 Ayala Ave',
  });
  expect(await makeInvoice(api, { clientId: client.id })).toMatchObject({
    billedName: 'Luz',
    billedAddress: 'Pasig',
  });
});

test('a bad TIN, term or tag is named', async () => {
  const { api } = await app.as('staff');
  const input = { name: 'Luz', tin: '123-456', paymentTermsDays: 1.5, tags: ['x'.repeat(51)] };
  expect((await refusal(api.clients.create.mutate(input))).fields).toEqual({
    tin: 'Enter a TIN such as 123-456-789-00000',
    paymentTermsDays: 'Enter whole days from 0 to 365',
    tags: 'Keep each tag to 50 characters',
  });
});

test('tags are kept once each, and suggested by how many clients have them', async () => {
  const { api } = await app.as('staff');
  const { tags } = await api.clients.create.mutate({ name: 'Ana', tags: [' Niño ', 'NINO', '', 'VIP'] });
  await api.clients.create.mutate({ name: 'Ben', tags: ['VIP'] });
  const gone = await api.clients.create.mutate({ name: 'Cora', tags: ['Old'] });
  await app.db.client.update({ where: { id: gone.id }, data: { trashedAt: app.clock.now() } });
  expect(tags).toEqual(['Niño', 'VIP']);
  expect(await api.clients.tags.query()).toEqual(['VIP', 'Niño']);
});

test('a new owner must be active, and one who has left does not block other edits', async () => {
  const [{ api, user }, leaver] = [await app.as('staff'), await app.as('staff')];
  const ownerId = leaver.user.id;
  const [mine, theirs] = [await makeClient(api), await api.clients.create.mutate({ name: 'Ben', ownerId })];
  expect([mine.owner.id, theirs.owner.id]).toEqual([user.id, ownerId]);
  await app.db.user.update({ where: { id: ownerId }, data: { deactivatedAt: app.clock.now() } });

  for (const save of [api.clients.update, api.clients.create])
    expect((await refusal(save.mutate({ ...mine, ownerId }))).fields).toEqual({
      ownerId: 'Choose an active colleague',
    });
  expect((await api.clients.update.mutate({ ...theirs, ownerId, source: 'Expo' })).source).toBe('Expo');
  expect((await api.clients.update.mutate({ ...mine, ownerId: null })).owner).toBeNull();
  expect((await timeline(api, mine.id))[0].detail).toBe('Changed owner');
});

test('consent remembers when it changed, not when it was last saved', async () => {
  const { api } = await app.as('staff');
  expect((await makeClient(api)).consentChangedAt).toBeNull();
  let client = await api.clients.create.mutate({ name: 'Ana', marketingConsent: 'opted_in' });
  await app.travelTo('2027-03-05T02:00:00Z');
  client = await api.clients.update.mutate({ ...client, preferences: 'Aisle' });
  expect(client.consentChangedAt).toBe('2027-03-01T02:00:00.000Z');
  client = await api.clients.update.mutate({ ...client, marketingConsent: 'opted_out' });
  expect(client.consentChangedAt).toBe('2027-03-05T02:00:00.000Z');
});

test('a snoozed follow-up keeps its note, and only the one on screen can be marked done', async () => {
  const { api } = await app.as('staff');
  const { id, version } = await makeClient(api);
  await api.clients.setFollowUp.mutate({ id, date: '2027-03-02', note: 'Japan dates' });
  const { followUp } = await api.clients.setFollowUp.mutate({ id, date: '2027-03-08' });
  expect(followUp).toEqual({ date: '2027-03-08', note: 'Japan dates' });

  expect((await refusal(api.clients.finishFollowUp.mutate({ id, date: '2027-03-02' }))).reason).toBe(
    'WRONG_STATE',
  );
  expect(await api.clients.finishFollowUp.mutate({ id, date: '2027-03-08' })).toMatchObject({
    followUp: null,
    version,
  });
  expect((await timeline(api, id)).slice(0, 2)).toMatchObject([
    { title: 'Follow-up done', detail: 'Japan dates' },
    { title: 'Follow-up set for Mar 08, 2027' },
  ]);
});

test('a call is contact, and a note is not', async () => {
  const { api } = await app.as('staff');
  const { id: clientId } = await makeClient(api);
  await api.clients.addNote.mutate({ clientId, body: 'Likes trains' });
  expect(await lastContact(api, clientId)).toBeNull();
  await api.clients.logCall.mutate({ clientId });
  await app.travelTo('2027-03-02T03:00:00Z');
  await api.clients.logCall.mutate({ clientId, body: 'Will decide on Friday' });

  expect(await lastContact(api, clientId)).toBe('2027-03-02T03:00:00.000Z');
  expect((await timeline(api, clientId)).slice(0, 2)).toMatchObject([
    { type: 'client.called', title: 'Call', detail: 'Will decide on Friday' },
    { type: 'client.called', detail: null },
  ]);
});

test('an email is contact once it has gone to the client, and is shown once, to those who may read mail', async () => {
  const [{ api }, accountant] = [await app.as('staff'), await app.as('accountant')];
  const email = 'ana@example.com';
  const { id: clientId } = await api.clients.create.mutate({ name: 'Ana', email });
  const send = (to: string) => api.emails.send.mutate({ clientId, to, subject: 'Kyoto', body: 'Hello' });
  const emails = async (api: Api) =>
    (await timeline(api, clientId)).filter(({ type }) => type.startsWith('email'));

  smtp.behave({ refuse: { [email]: '550 No such mailbox' } });
  await send(email);
  expect(await emails(api)).toMatchObject([{ title: `Email to ${email} is waiting to be sent` }]);
  await send('hotel@example.com');
  await app.work();
  smtp.reset();
  await queueEmail(app.ctx, { audience: 'account', to: email, subject: 'Reset', body: 'Secret' });
  await app.work();
  expect(await lastContact(api, clientId)).toBeNull();

  await send(email);
  await app.travelTo('2027-03-01T02:01:00Z');
  await app.work();
  expect(await lastContact(api, clientId)).toBe('2027-03-01T02:01:00.000Z');
  expect(await emails(api)).toMatchObject([
    { title: `Email to ${email} sent`, detail: 'Kyoto\n\nHello', actorName: 'Test staff' },
    { title: 'Email to hotel@example.com sent' },
    { title: `Email to ${email} could not be sent` },
  ]);
  expect(await accountant.api.clientOverview.timeline.query({ clientId })).toMatchObject({
    total: 1,
    items: [{ type: 'client.created' }],
  });
});
