import { expect, test } from 'vitest';
import { USER_RELATIONS } from '#server/features/handover/user-relations.ts';
import { useApp } from '#tests/support/app.ts';
import { refusal } from '#tests/support/browser.ts';
import { makeBooking, makeClient, makeInvoice, makeQuote } from '#tests/support/sales.ts';
import { referencesTo } from '#tests/support/schema.ts';

const app = useApp();

const NAMES_A_USER = /(^user|User|By|^owner|Owner|^author|^actor|^assignee|^assignedTo)Ids?$/;

test('every column that names a user has its fate in the table', () => {
  expect(Object.keys(USER_RELATIONS).sort()).toEqual(referencesTo('User', NAMES_A_USER));
});

test('the schema reader finds relations, bare columns and many-to-many lists', () => {
  const schema = `
model User {
  tasks Task[]
  teams Team[]
}
model Task {
  doerKey     String
  doer        User    @relation("Doer", fields: [doerKey], references: [id])
  /// closedById in a comment
  checkedById String?
  testUserId  String?
  blockedById String?
  blockedBy   Task?   @relation(fields: [blockedById], references: [id])
}
model Team {
  members User[]
}`;
  expect(referencesTo('User', NAMES_A_USER, schema)).toEqual([
    'Task.checkedById',
    'Task.doerKey',
    'Task.testUserId',
    'Team.members',
  ]);
});

test('open records go to the colleague, closed ones stay, and a booking keeps who sold it', async () => {
  const [admin, leaver, heir, other] = [
    await app.as('admin'),
    await app.as('staff'),
    await app.as('staff'),
    await app.as('staff'),
  ];
  const { id } = leaver.user;
  const { id: clientId } = await makeClient(leaver.api);
  const trashed = await makeClient(leaver.api, 'Ben Uy');
  await app.db.client.update({ where: { id: trashed.id }, data: { trashedAt: app.clock.now() } });
  const draft = await makeQuote(leaver.api, { clientId });
  await leaver.api.quotes.decline.mutate({ id: (await makeQuote(leaver.api, { clientId })).id });
  const open = await makeBooking(leaver.api, { clientId });
  const over = await makeBooking(leaver.api, { clientId });
  const { bookingId: owing } = await makeInvoice(leaver.api, { clientId });
  await app.db.booking.updateMany({ where: { id: { in: [over.id, owing] } }, data: { status: 'completed' } });
  await makeBooking(other.api);

  expect(await admin.api.users.openWork.query({ id })).toEqual({
    counts: ['1 client', '5 open enquiries', '1 open quote', '2 open bookings'],
    needs: ['crm:edit'],
  });
  await admin.api.users.deactivate.mutate({ id, successorId: heir.user.id });

  const inherited = { where: { ownerId: heir.user.id }, orderBy: { id: 'asc' } };
  expect(await app.db.client.findMany(inherited)).toMatchObject([{ id: clientId }, { id: trashed.id }]);
  expect(await app.db.quote.findMany(inherited)).toMatchObject([{ id: draft.id }]);
  expect(await app.db.booking.findMany(inherited)).toMatchObject([
    { id: open.id, soldById: id },
    { id: owing, soldById: id },
  ]);
  expect(await heir.api.invoices.ofBooking.query({ bookingId: owing })).toHaveLength(1);
  expect((await heir.api.notifications.list.query({})).items).toMatchObject([
    { message: 'Now yours: 1 client, 5 open enquiries, 1 open quote and 2 open bookings.' },
  ]);
  expect(
    await app.db.event.findMany({ where: { recordId: id, actorId: admin.user.id }, orderBy: { id: 'asc' } }),
  ).toMatchObject([
    { type: 'user.handed_over', data: { successorId: heir.user.id } },
    { type: 'user.deactivated' },
  ]);
});

test('the successor must be another active colleague who may edit the records', async () => {
  const [{ api }, leaver, accountant, gone] = [
    await app.as('admin'),
    await app.as('staff'),
    await app.as('accountant'),
    await app.as('staff'),
  ];
  const { id } = leaver.user;
  await api.users.deactivate.mutate({ id: gone.user.id });
  await makeClient(leaver.api);

  expect((await refusal(api.users.deactivate.mutate({ id }))).fields).toEqual({
    successorId: 'Test staff has 1 client. Choose a colleague to take over.',
  });
  for (const successorId of [id, accountant.user.id, gone.user.id, crypto.randomUUID()])
    expect((await refusal(api.users.deactivate.mutate({ id, successorId }))).reason).toBe('UNFIT_SUCCESSOR');
  expect((await leaver.api.clients.list.query({})).total).toBe(1);
});

test('someone who stays can hand over too', async () => {
  const [admin, agent] = [await app.as('admin'), await app.as('staff')];
  await makeClient(agent.api);
  await admin.api.users.handOver.mutate({ id: agent.user.id, successorId: admin.user.id });
  expect((await admin.api.users.openWork.query({ id: admin.user.id })).counts).toEqual(['1 client']);
  expect((await agent.api.clients.list.query({})).total).toBe(1);
});

test('sessions and links end at once, and reactivation brings back only the right to sign in', async () => {
  const [{ api }, laptop] = [await app.as('admin'), await app.as('staff')];
  const { id, email } = laptop.user;
  const phone = await app.signIn(email);
  await app.db.accountLink.create({
    data: { userId: id, purpose: 'password_reset', tokenHash: 'hash', expiresAt: new Date('2030-01-01') },
  });

  await api.users.deactivate.mutate({ id });
  expect((await refusal(laptop.api.clients.list.query({}))).reason).toBe('SIGNED_OUT');
  expect((await refusal(app.signIn(email))).reason).toBe('WRONG_CREDENTIALS');
  expect(await app.db.accountLink.count()).toBe(0);
  expect(await app.db.session.count({ where: { userId: id } })).toBe(0);
  expect((await refusal(api.users.deactivate.mutate({ id }))).reason).toBe('WRONG_STATE');

  expect(await api.users.reactivate.mutate({ id })).toMatchObject({ status: 'active', roles: ['staff'] });
  expect((await refusal(phone.api.clients.list.query({}))).reason).toBe('SIGNED_OUT');
  expect((await (await app.signIn(email)).api.auth.me.query()).user?.id).toBe(id);
  expect((await refusal(api.users.reactivate.mutate({ id }))).reason).toBe('WRONG_STATE');
});

test('the links that a departing admin made for others die too', async () => {
  const [stays, leaves, agent] = [await app.as('admin'), await app.as('admin'), await app.as('staff')];
  await leaves.api.invitations.create.mutate({ email: 'spare@example.com', roles: ['admin'] });
  await leaves.api.accounts.makeResetLink.mutate({ id: agent.user.id });
  await stays.api.invitations.create.mutate({ email: 'new@example.com', roles: ['staff'] });

  await stays.api.users.deactivate.mutate({ id: leaves.user.id });
  expect(await app.db.accountLink.findMany()).toMatchObject([{ email: 'new@example.com' }]);
});
