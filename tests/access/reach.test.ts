import { randomUUID } from 'node:crypto';
import { strFromU8, unzipSync } from 'fflate';
import { afterAll, expect, test } from 'vitest';
import { clientDataPath } from '#shared/features/privacy.ts';
import type { Permission, Role } from '#shared/permissions.ts';
import { startSmtp } from '#tests/fakes/smtp.ts';
import { useApp } from '#tests/support/app.ts';
import { type Browser, refusal } from '#tests/support/browser.ts';
import { makeClient, makeInvoice, payment, TOUR } from '#tests/support/sales.ts';
import { callWith, PROCEDURE_DEFINITIONS, sampleInput } from './sample-input.ts';

const smtp = await startSmtp();
const app = useApp(smtp.settings);
afterAll(() => smtp.close());

const TRIP = { name: 'Kyoto', startDate: '2027-04-01' };
const reason = async (call: Promise<unknown>) => (await refusal(call)).reason;
const withhold = (role: Role, ...permissions: Permission[]) =>
  app.db.rolePermission.deleteMany({ where: { role, permission: { in: permissions } } });

const inputsWith = (name: string, ids: string[]) =>
  new Set(ids.flatMap((id) => [false, true].map((everyId) => sampleInput(name, { id, everyId }))));

test('no procedure fails on an id that names nothing', async () => {
  const admin = await app.as('admin');
  const id = randomUUID();
  const failed = [];
  let notFound = 0;
  for (const name of Object.keys(PROCEDURE_DEFINITIONS)) {
    for (const input of [...inputsWith(name, [id])].filter((each) => each.includes(id))) {
      const { statusCode } = await callWith(admin, name, input);
      if (statusCode >= 500) failed.push(name);
      if (statusCode === 404) notFound += 1;
    }
  }
  expect(failed).toEqual([]);
  expect(notFound).toBeGreaterThan(200);
});

test('no query tells a colleague without finance, costs or passports any of the three', async () => {
  const [owner, manager] = [await app.as('staff'), await app.as('manager')];
  const { id: clientId } = await owner.api.clients.create.mutate({
    name: 'Kyoto Club',
    email: 'club@example.com',
  });
  const lines = [{ ...TOUR, quantity: '1', unitCost: 4_321_987 }];
  const invoice = await makeInvoice(owner.api, { clientId, lines, startDate: TRIP.startDate });
  const { bookingId } = invoice;
  const traveller = await owner.api.travellers.create.mutate({
    clientId,
    name: 'Ana',
    passportNumber: 'P7654321B',
  });
  await owner.api.bookings.addTravellers.mutate({ bookingId, travellerIds: [traveller.id] });
  await owner.api.trips.create.mutate({ ...TRIP, bookingId });
  const member = await manager.api.loyalty.enrol.mutate({ clientId });
  const paid = await manager.api.payments.record.mutate(payment(invoice, 1_234_567));
  await owner.api.payments.sendReceipt.mutate({ id: paid.id });
  await app.work();

  const ids = [clientId, bookingId, invoice.id, paid.id, member.id];
  const secrets = {
    cost: /4321987|43,219\.87/,
    margin: /678013|6,780\.13/,
    paid: /1234567|12,345\.67/,
    passport: /P7654321B/,
  };
  async function toldTo(browser: Browser, names = Object.keys(PROCEDURE_DEFINITIONS)) {
    const told: Record<string, string[]> = {};
    for (const name of names.filter((each) => PROCEDURE_DEFINITIONS[each]?._def.type === 'query')) {
      for (const input of inputsWith(name, ids)) {
        const { statusCode, body } = await callWith(browser, name, input);
        if (statusCode === 403) break;
        const text = body.replace(/[\da-f-]{36}|"requestId":"\w+"/g, '');
        for (const [secret, pattern] of Object.entries(secrets))
          if (pattern.test(text)) (told[secret] ??= []).push(name);
      }
    }
    return told;
  }

  expect(Object.keys(await toldTo(owner, ['bookings.get', 'payments.get'])).sort()).toEqual([
    'cost',
    'margin',
    'paid',
  ]);
  await withhold('staff', 'costs:view', 'passports:view');
  expect(await toldTo(await app.as('staff'))).toEqual({});
});

test('finance without costs can pay suppliers, and is shown no commission', async () => {
  const manager = await app.as('manager');
  const supplier = await manager.api.suppliers.create.mutate({
    name: 'Sakura',
    type: 'hotel',
    commissionPercent: '10',
  });
  const { bookingId } = await makeInvoice(manager.api, { lines: [{ ...TOUR, supplierId: supplier.id }] });
  const { api, request } = await app.as('bookkeeper');
  const answers = async () => [
    (await callWith({ request }, 'reports.tax', '{"year":2027}')).statusCode,
    (await callWith({ request }, 'tax.sales', '{"year":2027}')).statusCode,
    ...(await Promise.all(
      ['tax-worksheet', 'tax-sales'].map(async (list) => {
        const payload = { format: 'csv', filter: { year: 2027 } };
        return (await request({ method: 'POST', url: `/files/exports/${list}`, payload })).statusCode;
      }),
    )),
  ];
  expect(await answers()).toEqual([200, 200, 200, 200]);
  expect(await api.payables.ofSale.query({ bookingId })).toMatchObject([
    { suggestedCommission: { percent: '10' } },
  ]);

  await withhold('bookkeeper', 'costs:view');
  expect(await answers()).toEqual([403, 403, 403, 403]);
  expect(await api.payables.ofSale.query({ bookingId })).toMatchObject([
    { cost: 8_800_000, suggestedCommission: null },
  ]);
});

test('a manager without finance is not told what was paid on a leaver’s booking', async () => {
  const [owner, manager, accountant] = [
    await app.as('staff'),
    await app.as('manager'),
    await app.as('accountant'),
  ];
  const invoice = await makeInvoice(owner.api);
  await app.db.user.update({ where: { id: owner.user.id }, data: { deactivatedAt: app.clock.now() } });
  await withhold('manager', 'finance:view', 'finance:create', 'finance:edit', 'finance:delete');
  await accountant.api.payments.record.mutate(payment(invoice, 500_000));
  await app.work();
  const heard = async ({ api }: Browser) => (await api.notifications.list.query({ search: 'paid' })).total;
  expect([await heard(manager), await heard(accountant)]).toEqual([0, 1]);
});

test('a trip is told only to operations, and goes to the trash with its client', async () => {
  const { api } = await app.as('admin');
  const { id: clientId } = await makeClient(api);
  const trip = await api.trips.create.mutate({ ...TRIP, clientId });
  await api.trips.create.mutate({ ...TRIP, name: 'Nobody’s' });
  await api.clientLinks.updateSettings.mutate({ enabled: true, version: 1 });
  const token = (await api.trips.makeLink.mutate({ id: trip.id })).url.split('/').at(-1) ?? '';
  await app.visitor().api.trips.openLink.mutate({ token });
  const timeline = async (role: Role) =>
    JSON.stringify(await (await app.as(role)).api.clientOverview.timeline.query({ clientId }));
  expect(await timeline('staff')).toContain(`The client opened the itinerary of ${trip.number}`);
  expect(await timeline('accountant')).not.toContain(trip.number);

  const shown = async () => [
    (await api.trips.list.query({})).total,
    (await api.calendar.window.query({ from: TRIP.startDate, to: TRIP.startDate, layers: ['trips'] })).items
      .length,
  ];
  await api.clients.trash.mutate({ id: clientId });
  expect(await shown()).toEqual([1, 1]);
  expect((await api.search.global.query({ query: trip.number })).groups).toEqual([]);
  expect(await reason(api.clientOverview.timeline.query({ clientId, recordId: clientId }))).toBe('NOT_FOUND');
  await api.trash.restore.mutate({ type: 'client', id: clientId });
  expect(await shown()).toEqual([2, 2]);

  const feed = new URL((await api.calendarFeed.create.mutate()).url).pathname;
  for (const url of [
    feed,
    `/ics/itinerary/${token}`,
    `/itinerary/${token}`,
    `/unsubscribe/${token}`,
    `/?code=${token}`,
  ])
    expect((await app.visitor().request({ url })).statusCode).toBe(200);
  await app.visitor().request({ method: 'POST', url: `/unsubscribe/${token}` });
  expect(app.logLines.join()).not.toMatch(new RegExp(`${token}|${feed.split('/').at(-2)}`));
});

test('loyalty, and mail about it, is for those who may view marketing', async () => {
  const [manager, agent] = [await app.as('manager'), await app.as('staff')];
  const { id: clientId } = await makeClient(manager.api);
  const { id: memberId } = await manager.api.loyalty.enrol.mutate({ clientId });
  const { id: rewardId } = await manager.api.loyalty.rewards.create.mutate({ name: 'Tote bag', miles: 50 });
  await manager.api.loyalty.sendStatement.mutate({ id: memberId, to: 'maria@example.com' });
  expect((await agent.api.emails.list.query({})).total).toBe(1);

  await withhold('staff', 'marketing:view');
  expect((await agent.api.emails.list.query({})).total).toBe(0);
  const wanted = { memberId, rewardId, idempotencyKey: randomUUID() };
  expect(await reason(agent.api.loyalty.redemptions.request.mutate(wanted))).toBe('NOT_ALLOWED');
});

test('a client’s download holds no colleague’s draft or private event', async () => {
  const [agent, manager] = [await app.as('staff'), await app.as('manager')];
  const { id: clientId } = await makeClient(agent.api);
  const upload = await agent.request({
    method: 'POST',
    url: '/files/email-attachments?name=plan.txt',
    headers: { 'content-type': 'application/octet-stream' },
    payload: Buffer.from('Secret plan'),
  });
  const attachments = [{ kind: 'file' as const, id: upload.json<{ id: string }>().id }];
  const draft = {
    clientId,
    to: '',
    cc: '',
    bcc: '',
    subject: 'Secret draft',
    html: '<p>Not yet</p>',
    attachments,
  };
  await agent.api.emails.saveDraft.mutate(draft);
  const { id, version } = await agent.api.calendar.create.mutate({
    title: 'Secret lunch',
    startDate: '2027-03-05',
    clientId,
  });
  await agent.api.calendar.update.mutate({ id, version, isPrivate: true });

  const download = () => manager.request({ url: clientDataPath(clientId) });
  const text = Object.values(unzipSync((await download()).rawPayload))
    .map((file) => strFromU8(file))
    .join();
  expect(text).toContain('María Muñoz');
  expect(text.match(/Secret \w+/g)).toBeNull();
  await withhold('manager', 'operations:view');
  expect((await download()).statusCode).toBe(403);
});
