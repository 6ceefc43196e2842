import { randomUUID } from 'node:crypto';
import { strFromU8, unzipSync } from 'fflate';
import Papa from 'papaparse';
import { expect, test, vi } from 'vitest';
import { syncBirthdayEvents } from '#server/features/birthdays/birthday-events.ts';
import { addressHash } from '#server/features/email-templates/suppression.ts';
import { loyaltySteps } from '#server/features/loyalty/daily.ts';
import { queueEmail } from '#server/features/mail/queue-email.ts';
import { receiveEmail } from '#server/features/mailbox/receive-email.ts';
import { inTransaction } from '#server/platform/context.ts';
import { recordEvent } from '#server/platform/events.ts';
import { exportPath } from '#shared/features/exports.ts';
import { clientDataPath } from '#shared/features/privacy.ts';
import { change, deposit, refund } from '#tests/cancellation/acts.ts';
import { placesHolding } from '#tests/privacy/everywhere.ts';
import { allRecords, table } from '#tests/reports/reading.ts';
import { useApp } from '#tests/support/app.ts';
import { refusal } from '#tests/support/browser.ts';
import { makeBooking, makeClient, pesos } from '#tests/support/sales.ts';

const app = useApp();

const NINA = { name: 'Niña Peñaflor', email: 'ninap@example.com' };
const DESK = 'desk@example.com';

/** What the outbox leaves behind once the mail server has taken an email. */
function sent(email) {
  return inTransaction(app.ctx, async (ctx) => {
    const { id } = await queueEmail(ctx, { audience: 'staff', to: NINA.email, body: 'Hello', ...email });
    const data = { status: 'sent', sentAt: ctx.clock.now(), messageId: `<${id}@example.com>` } as const;
    const row = await ctx.db.email.update({ where: { id }, data });
    await recordEvent(ctx, 'email.sent', row);
    return row;
  });
}

function answer({ messageId, subject }, userId: string) {
  const raw = [
    `From: Nina Penaflor <${NINA.email}>`,
    `To: ${DESK}`,
    `Subject: Re: ${subject}`,
    `Message-ID: <${randomUUID()}@example.com>`,
    `In-Reply-To: ${messageId}`,
    'Content-Type: multipart/mixed; boundary=part',
    '',
    '--part',
    'Content-Type: text/html',
    '',
    '<p>Two <b>seats</b>, please</p>',
    '--part',
    'Content-Type: text/plain',
    'Content-Disposition: attachment; filename="names.txt"',
    '',
    'Nina Penaflor and son',
    '--part--',
  ];
  const ids = { externalId: randomUUID(), externalThreadId: null };
  const alias = { address: DESK, userId };
  return receiveEmail(app.ctx, { ...ids, alias, raw: Buffer.from(raw.join('\r\n')), at: app.clock.now() });
}

const titles = async (api, clientId) =>
  (await api.clientOverview.timeline.query({ clientId })).items.map(({ title }) => title);

async function found(api, query) {
  const { groups } = await api.search.global.query({ query });
  return Object.fromEntries(groups.map(({ type, items }) => [type, items.map(({ title }) => title)]));
}

async function ask(api, memberId, miles) {
  const { id: rewardId } = await api.loyalty.rewards.create.mutate({ name: 'Luggage tag', miles });
  return api.loyalty.redemptions.request.mutate({ memberId, rewardId, idempotencyKey: randomUUID() });
}

test('bulk and automatic mail is no contact, a reply is, and only readers of mail see or find either', async () => {
  const [{ api, user }, finance] = [await app.as('manager'), await app.as('accountant')];
  const { id: clientId } = await api.clients.create.mutate(NINA);
  const stored = () => app.db.client.findUniqueOrThrow({ where: { id: clientId } });
  const offer = await sent({
    clientId,
    subject: 'Sakura sale',
    purpose: { kind: 'campaign', id: randomUUID() },
  });
  await sent({ clientId, subject: 'Happy birthday', purpose: { kind: 'rule', id: randomUUID() } });
  await app.work();
  expect(await stored()).toMatchObject({ lastContactAt: null, health: 0 });

  await answer(offer, user.id);
  await ask(api, (await api.loyalty.enrol.mutate({ clientId })).id, 100);
  await app.work();
  // Contact gives 30, and each of the two acts 2.5.
  expect(await stored()).toMatchObject({ lastContactAt: app.clock.now(), health: 35 });
  expect(await titles(api, clientId)).toEqual([
    '“Luggage tag” requested for 100 miles',
    'Welcome bonus of 100 miles',
    expect.stringMatching(/^Joined the loyalty programme as \S+$/),
    `Reply from ${NINA.email} received`,
    `Automatic email to ${NINA.email} sent`,
    `Campaign email to ${NINA.email} sent`,
    'Client added',
  ]);
  expect(await titles(finance.api, clientId)).toEqual(['Client added']);
  expect(await found(api, 'sakura')).toEqual({ emails: ['Re: Sakura sale'] });
  expect(await found(api, 'two seats')).toEqual({ emails: ['Re: Sakura sale'] });
  expect(await found(finance.api, 'sakura')).toEqual({});
});

test('the download has their mail and miles, and an erasure leaves only the ledger’s figures', async () => {
  const { api, user, request } = await app.as('admin');
  const { id } = await api.clients.create.mutate(NINA);
  const first = await sent({ clientId: id, subject: 'Seats' });
  await answer(first, user.id);
  const forward = await sent({ to: 'air@example.com', subject: 'Fwd: Seats', body: 'For Mrs Penaflor' });
  await app.db.email.update({ where: { id: forward.id }, data: { threadId: first.threadId } });
  const html = '<p>With <b>Nina</b> Penaflor</p>';
  await sent({ to: 'hotel@example.com', subject: 'Rooms', body: 'With Nina Penaflor', html });
  await app.db.suppression.create({
    data: { addressHash: addressHash(NINA.email), createdAt: app.clock.now() },
  });
  const wording = { name: 'Thanks', subject: 'Thanks', body: `As ${NINA.name} says` };
  const { id: campaignId } = await api.campaigns.create.mutate({ ...wording, list: 'all' });
  await app.db.campaignRecipient.create({
    data: { campaignId, position: 1, clientId: id, state: 'suppressed' },
  });
  const { id: memberId } = await api.loyalty.enrol.mutate({ clientId: id });
  await api.loyalty.adjust.mutate({
    memberId,
    miles: 50,
    reason: 'Mrs Peñaflor waited',
    idempotencyKey: 'a',
  });
  const redemption = await ask(api, memberId, 120);
  await app.work();

  const zip = unzipSync((await request({ url: clientDataPath(id) })).rawPayload);
  expect(strFromU8(zip['files/1 names.txt'])).toContain('and son');
  expect(JSON.parse(strFromU8(zip['data.json']))).toMatchObject({
    emails: [{ subject: 'Seats' }, { attachments: [{ name: 'names.txt' }] }, { subject: 'Fwd: Seats' }],
    campaigns: [{ name: 'Thanks', state: 'suppressed' }],
    unsubscribedAddresses: [NINA.email],
    loyalty: [{ miles: 30, ledger: [{ miles: 100, day: '2027-03-01' }, { miles: 50 }, { miles: -120 }] }],
  });

  const erase = () => api.privacy.erase.mutate({ type: 'client', id });
  expect((await refusal(erase())).message).toContain('they are waiting for 1 loyalty reward');
  await api.loyalty.redemptions.reject.mutate({ id: redemption.id, reason: 'Ms Peñaflor has one' });
  await erase();
  await vi.waitFor(async () => expect(await placesHolding(app, 'penaflor', NINA.email)).toEqual([]));
  expect(await app.db.email.findMany({ where: { audience: 'staff' } })).toMatchObject([
    { body: 'With [erased]', html: null },
  ]);
  expect([await app.db.suppression.count(), await app.db.mileEntry.count()]).toEqual([1, 4]);
  expect((await api.loyalty.members.query()).total).toBe(0);
  expect(await table(api, 'members-by-tier')).toEqual([[0, 0, 0]]);
});

test('a merge leaves one birthday event, and remembers the greeting that the other had', async () => {
  const { api } = await app.as('manager');
  const { id: keepId } = await api.clients.create.mutate({ ...NINA, birthday: '--03-01' });
  const { id: mergeId } = await api.clients.create.mutate({ ...NINA, birthday: '1990-03-01' });
  expect(await syncBirthdayEvents(app.ctx)).toBe(2);
  const greeted = (id: string, occasion: string) =>
    ({ rule: 'birthday', recordId: id, clientId: id, occasion }) as const;
  const firings = [greeted(keepId, '2026'), greeted(mergeId, '2026'), greeted(mergeId, '2027')];
  await app.db.ruleFiring.createMany({
    data: firings.map((each) => ({ ...each, createdAt: app.clock.now() })),
  });

  await api.clients.merge.mutate({ keepId, mergeId });

  expect(await syncBirthdayEvents(app.ctx)).toBe(0);
  expect(await app.db.calendarEvent.findMany()).toMatchObject([{ clientId: keepId, trashedAt: null }]);
  expect(await app.db.ruleFiring.count({ where: greeted(keepId, '2027') })).toBe(1);
});

test('miles reach the VIP list, the export, a cancellation’s preview and the report', async () => {
  const { api, request } = await app.as('manager');
  const [gold, silver, other] = [
    await makeClient(api, 'Gia'),
    await makeClient(api, 'Sol'),
    await makeClient(api, 'Oz'),
  ];
  await api.loyalty.saveSettings.mutate({
    version: (await api.loyalty.settings.query()).version,
    mileValue: 50,
  });
  const member = await api.loyalty.enrol.mutate({ clientId: gold.id });
  await api.loyalty.enrol.mutate({ clientId: silver.id });
  await makeBooking(api, { clientId: gold.id });
  await api.payments.record.mutate({
    clientId: gold.id,
    amount: pesos(300_000),
    method: 'cash',
    idempotencyKey: 'a',
  });
  const booking = await makeBooking(api, { clientId: silver.id });
  await deposit(api, booking, pesos(100_000));
  await app.work();
  await ask(api, member.id, 600);

  expect((await api.clients.list.query({ list: 'vip' })).items).toMatchObject([{ id: gold.id }]);
  expect(await found(api, member.number)).toMatchObject({ members: [member.number] });
  const payload = { format: 'csv', filter: { tier: 'gold' } };
  const { body } = await request({ method: 'POST', url: exportPath('members'), payload });
  expect(Papa.parse(body, { skipEmptyLines: true }).data.slice(1)).toEqual([
    [member.number, 'Gia', 'Gold', '2500', expect.stringContaining('2027')],
  ]);

  await app.travelTo('2027-04-05T02:00:00Z');
  const preview = await change(api, booking, { kind: 'cancel_booking' });
  expect(preview.milesTakenBack).toBe(1000);
  await refund(api, preview.billing.refunds[0]);
  for (const { id: clientId } of [gold, silver, other]) await makeBooking(api, { clientId });
  await app.work();

  expect(await titles(api, silver.id)).toEqual(
    expect.arrayContaining([
      '1,000 miles earned',
      'Loyalty tier changed to Silver',
      '1,000 miles taken back',
    ]),
  );
  const staff = await app.as('staff');
  expect(await table(staff.api, 'members-by-tier')).toEqual([
    ['Explorer', 1, 100, 50],
    ['Gold', 1, 2500, 1250],
    [2, 2600, 1300],
  ]);
  // Sol's cancelled booking does not make her next one a repeat.
  expect(await table(staff.api, 'repeat-bookings', { from: '2027-04-01', to: '2027-04-30' })).toEqual([
    ['Members', 2, 1, 50, 2, 1],
    ['Non-members', 1, 0, 0, 1, 0],
    [3, 1, 33.3, 3, 1],
  ]);
  expect((await table(staff.api, 'repeat-bookings'))[0]).toEqual(['Members', 2, 1, 50, 3, 1]);

  await app.travelTo('2029-03-02T02:00:00Z');
  await loyaltySteps.expireMiles(app.ctx);
  const always = { from: '2027-01-01', to: '2029-12-31' };
  expect(await table(staff.api, 'miles-by-month', always)).toEqual([
    ['Mar 2027', 4200, 600, 0, 0],
    ['Apr 2027', 0, 0, 0, 1000],
    ['Mar 2029', 0, 0, 2600, 0],
    [4200, 600, 2600, 1000],
  ]);
  const { totals } = await allRecords(staff.api, { id: 'miles-by-month', ...always }, 3);
  expect(totals).toEqual({ issued: 4200, spent: 600, expired: 2600, takenBack: 1000 });
  const finance = await app.as('accountant');
  expect((await refusal(finance.api.reports.run.query({ id: 'members-by-tier' }))).reason).toBe(
    'NOT_ALLOWED',
  );
});
