import { expect, test } from 'vitest';
import { exportPath } from '#shared/features/exports.ts';
import { IMPORT_UPLOAD_PATH, rejectedRowsPath } from '#shared/features/imports.ts';
import { csv } from '#tests/imports/files.ts';
import { useApp } from '#tests/support/app.ts';
import { type Browser, refusal } from '#tests/support/browser.ts';

const app = useApp();

const COSTS = { costCurrency: 'USD', unitCost: 77_701, childCost: 66_601 } as const;
const hideCosts = () => app.db.rolePermission.deleteMany({ where: { permission: 'costs:view' } });

async function stock({ api }: Browser) {
  const supplier = await api.suppliers.create.mutate({
    name: 'Bacuit Boats',
    type: 'activity_provider',
    commissionPercent: '12.3456',
    contacts: [{ name: 'Mila Roa', phone: '0917 555 0142' }, {}],
  });
  const priced = { supplierId: supplier.id, unitPrice: 250_000, childPrice: 125_000, ...COSTS };
  const dates = { validFrom: '2027-03-01', validUntil: '2027-05-31' };
  const service = await api.services.create.mutate({ name: 'Island hopping', ...priced, ...dates });
  const bundle = await api.packages.create.mutate({
    name: 'Island week',
    category: 'beach',
    lines: [
      { description: 'Boat', quantity: '1.5', ...priced },
      { description: 'Eco fee', quantity: '1', unitPrice: 40_000, passThrough: true, unitCost: 1 },
    ],
  });
  return { supplier, service, bundle };
}

function send({ request }: Browser, kind: string, payload: Buffer) {
  const headers = { 'content-type': 'application/octet-stream' };
  return request({
    method: 'POST',
    url: `${IMPORT_UPLOAD_PATH}?name=list.csv&kind=${kind}`,
    headers,
    payload,
  });
}

async function bringIn(browser: Browser, kind: string, file: Buffer) {
  const { id } = (await send(browser, kind, file)).json();
  await browser.api.imports.start.mutate({ id });
  await app.work();
  return browser.api.imports.get.query({ id });
}

test('the travel tax is there from the start, passes through, and can be edited', async () => {
  const { api } = await app.as('staff');
  const found = await api.catalogue.search.query({ text: 'travel tax' });
  expect(found.map(({ lines: [line] }) => [line!.unitPrice, line!.childPrice, line!.passThrough])).toEqual([
    [162_000, 81_000, true],
    [270_000, 135_000, true],
    [30_000, null, true],
    [40_000, null, true],
  ]);
  const edited = await api.services.update.mutate({ id: found[0]!.id, version: 1, unitPrice: 170_000 });
  expect(edited).toMatchObject({ unitPrice: 170_000, childPrice: 81_000, passThrough: true, version: 2 });
});

test('a quote is offered what is valid on its day, with the lines that each adds', async () => {
  const staff = await app.as('staff');
  const { supplier, bundle } = await stock(staff);
  const on = (day: string) => staff.api.catalogue.search.query({ text: 'ISLAND', day });
  const counts = await Promise.all(['2027-02-28', '2027-03-01', '2027-05-31', '2027-06-01'].map(on));
  expect(counts.map((items) => items.length)).toEqual([1, 2, 2, 1]);
  expect(counts[1]![0]!.lines).toMatchObject([
    {
      description: 'Island hopping',
      quantity: '1',
      childPrice: 125_000,
      supplier: { id: supplier.id },
      ...COSTS,
    },
  ]);
  expect(bundle).toMatchObject({ unitPrice: 415_000, childPrice: 227_500, lines: [{}, { unitCost: null }] });
  expect(supplier.contacts).toEqual([{ name: 'Mila Roa', role: null, email: null, phone: '+639175550142' }]);

  await app.travelTo('2027-05-31T16:00:00Z');
  const expired = await staff.api.services.list.query({ validity: 'expired', search: 'bacuit' });
  expect(expired.items).toMatchObject([{ name: 'Island hopping', validity: 'expired' }]);
});

test('without the costs permission no reply or export holds a cost, and a save keeps them', async () => {
  const manager = await app.as('manager');
  const { api } = manager;
  const { supplier, service, bundle } = await stock(manager);
  const imported = await bringIn(manager, 'services', csv('Name,Cost,Price', 'Island dive,777.01,900'));
  const everything = async () => [
    ...(['services', 'packages', 'suppliers'] as const).flatMap((list) => [
      api[list].list.query(),
      manager
        .request({ method: 'POST', url: exportPath(list), payload: { format: 'csv' } })
        .then(({ body }) => body),
    ]),
    api.services.get.query(service),
    api.packages.get.query(bundle),
    api.suppliers.get.query(supplier),
    api.catalogue.search.query({ text: 'island' }),
    api.imports.rows.query({ id: imported.id, group: 'imported' }),
  ];
  const leaks = async () =>
    (await Promise.all(await everything())).filter((reply) =>
      /777\.?01\b|666\.?01\b|12\.3456/.test(JSON.stringify(reply)),
    );
  // The export of packages has no costs for anyone.
  expect(await leaks()).toHaveLength(10);
  await hideCosts();
  expect(await leaks()).toEqual([]);

  const blank = { unitCost: null, childCost: null, costCurrency: 'PHP', unitPrice: 260_000 } as const;
  await api.services.update.mutate({ id: service.id, version: 1, ...blank });
  await api.suppliers.update.mutate({
    id: supplier.id,
    version: 1,
    terms: 'Net 30',
    commissionPercent: null,
  });
  const lines = [{ id: bundle.lines[0]!.id, description: 'Bigger boat', quantity: '2', ...blank }];
  await api.packages.update.mutate({ id: bundle.id, version: 1, lines });
  const erasing = api.services.update.mutate({ id: service.id, version: 2, passThrough: true });
  expect(await refusal(erasing)).toMatchObject({ reason: 'PASS_THROUGH_HIDES_COST' });

  const admin = (await app.as('admin')).api;
  expect(await admin.services.get.query(service)).toMatchObject({ unitPrice: 260_000, ...COSTS });
  expect((await admin.packages.get.query(bundle)).lines).toMatchObject([{ quantity: '2', ...COSTS }]);
  expect(await admin.suppliers.get.query(supplier)).toMatchObject({
    terms: 'Net 30',
    commissionPercent: '12.3456',
  });
});

test('a stale save and backward dates are refused, and each change is audited', async () => {
  const staff = await app.as('staff');
  const { supplier, service, bundle } = await stock(staff);
  for (const [list, { id }] of [
    ['services', service],
    ['packages', bundle],
    ['suppliers', supplier],
  ] as const) {
    await staff.api[list].update.mutate({ id, version: 1, name: 'Renamed' });
    const stale = staff.api[list].update.mutate({ id, version: 1, name: 'Late' });
    expect(await refusal(stale)).toMatchObject({ reason: 'STALE_VERSION' });
    const events = await app.db.event.findMany({ where: { recordId: id }, orderBy: { id: 'asc' } });
    expect(events.map(({ data }) => data)).toEqual([
      { name: expect.any(String) },
      expect.objectContaining({
        name: 'Renamed',
        changes: { name: { from: expect.any(String), to: 'Renamed' } },
      }),
    ]);
  }
  const backward = staff.api.services.update.mutate({ id: service.id, version: 2, validUntil: '2027-02-01' });
  expect((await refusal(backward)).fields).toHaveProperty('validUntil');
});

test('what is in the trash leaves quotes and search, and comes back whole', async () => {
  const staff = await app.as('staff');
  const { api } = staff;
  const { supplier, service } = await stock(staff);
  const types = async () =>
    (await api.search.global.query({ query: 'bacuit' })).groups
      .filter(({ items }) => items.length > 0)
      .map(({ type }) => type);
  expect(await types()).toEqual(['services', 'suppliers']);

  await api.suppliers.trash.mutate(supplier);
  expect(await api.services.update.mutate({ id: service.id, version: 1, supplierId: null })).toMatchObject({
    supplier: null,
  });
  const adopting = api.services.create.mutate({ name: 'Kayak', unitPrice: 1, supplierId: supplier.id });
  expect((await refusal(adopting)).fields).toHaveProperty('supplierId');
  await api.services.trash.mutate(service);
  expect(await types()).toEqual([]);
  expect(await api.catalogue.search.query({ text: 'hopping' })).toEqual([]);
  expect((await api.trash.list.query({ type: 'service' })).items).toMatchObject([
    { title: 'Island hopping' },
  ]);

  await api.trash.restore.mutate({ type: 'supplier', id: supplier.id });
  await api.services.restore.mutate(service);
  expect(await api.services.get.query(service)).toMatchObject({
    trashed: false,
    supplier: { id: supplier.id },
  });
});

test('a price list is imported with every row accounted for, once, and undone', async () => {
  const staff = await app.as('staff');
  const { api } = staff;
  const known = await api.suppliers.create.mutate({ name: 'Peñaflor Tours' });
  const file = csv(
    'Service,Supplier,Net (USD),Selling price',
    'City walk,PENAFLOR TOURS,10,"₱1,250.50"',
    'Dive,Coral Divers,40,3000',
    'Snorkel,coral divers,5,500',
    'Van,Kalye Vans,,900',
    'Dive,Coral Divers,40,3000',
    'Dive,Coral Divers,40,3100',
    'Refund,,,(500)',
  );
  const { id, counts } = await bringIn(staff, 'services', file);
  expect(counts).toMatchObject({ imported: 5, flagged: 1, skipped: 1, rejected: 1 });
  const names = async () =>
    (await api.suppliers.list.query()).items.map(({ name, currency }) => `${name} ${currency}`);
  expect(await names()).toEqual(['Coral Divers USD', 'Kalye Vans PHP', 'Peñaflor Tours PHP']);
  expect((await api.services.list.query({ supplierId: known.id })).items).toMatchObject([
    { unitPrice: 125_050, currency: 'PHP', unitCost: 1000, costCurrency: 'USD' },
  ]);
  expect((await staff.request({ url: rejectedRowsPath(id) })).body).toMatch(/8,.*-₱500\.00.*Refund/);
  expect((await bringIn(staff, 'services', file)).counts).toMatchObject({ imported: 0, skipped: 6 });
  expect((await api.imports.list.query()).total).toBe(0);

  const [snorkel] = (await api.services.list.query({ search: 'snorkel' })).items;
  await api.services.update.mutate({ id: snorkel!.id, version: 1, unitPrice: 60_000 });
  await api.imports.undo.mutate({ id });
  await app.work();
  expect(await api.imports.get.query({ id })).toMatchObject({ status: 'undone', removed: 4 });
  expect((await api.imports.rows.query({ id, group: 'kept' })).items).toMatchObject([
    { record: { name: 'Snorkel' } },
  ]);
  expect(await names()).toEqual(['Coral Divers USD', 'Peñaflor Tours PHP']);
});

test('an export of services imports as what it was', async () => {
  const manager = await app.as('manager');
  await stock(manager);
  for (const format of ['csv', 'xlsx']) {
    const { rawPayload } = await manager.request({
      method: 'POST',
      url: exportPath('services'),
      payload: { format },
    });
    expect((await bringIn(manager, 'services', rawPayload)).counts).toMatchObject({
      imported: 0,
      skipped: 5,
      rejected: 0,
    });
  }
});

test('an accountant imports suppliers, and nothing else', async () => {
  const accountant = await app.as('accountant');
  const file = csv('Vendor,Type,Email,Commission', 'Sakura Inn,Hotel,stay@example.com,10%', 'SAKURA INN,,,');
  const { id, counts } = await bringIn(accountant, 'suppliers', file);
  expect(counts).toMatchObject({ imported: 1, skipped: 1 });
  expect((await accountant.api.suppliers.list.query({ search: 'stay@' })).items).toMatchObject([
    { type: 'hotel', commissionPercent: '10', contacts: [{ email: 'stay@example.com' }] },
  ]);
  for (const kind of ['services', 'clients'])
    expect((await send(accountant, kind, file)).statusCode).toBe(403);

  const manager = await app.as('manager');
  expect((await manager.api.imports.list.query({ kind: 'suppliers' })).total).toBe(1);
  await hideCosts();
  expect(await refusal(manager.api.imports.get.query({ id }))).toMatchObject({ reason: 'NOT_FOUND' });
});
