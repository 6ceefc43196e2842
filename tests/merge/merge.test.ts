import { describe, expect, test } from 'vitest';
import { CLIENT_RELATIONS } from '#server/features/merge/client-relations.ts';
import { Prisma } from '#server/platform/db/client.ts';
import { MAX_SHARERS, MERGE_FIELDS } from '#shared/features/merge.ts';
import { csv } from '#tests/imports/files.ts';
import { importFile } from '#tests/imports/importing.ts';
import { useApp } from '#tests/support/app.ts';
import { refusal } from '#tests/support/browser.ts';
import { makeInvoice, makeQuote, payment, pesos, trialBalance } from '#tests/support/sales.ts';
import { referencesTo } from '#tests/support/schema.ts';

const app = useApp();

async function withClients(...inputs) {
  const browser = await app.as('manager');
  const ids = [];
  for (const input of inputs) ids.push((await browser.api.clients.create.mutate(input)).id);
  return { ...browser, ids };
}

const clientColumns = (schema?: string) => referencesTo('Client', /clientIds?$|^matchId$/i, schema);

async function rowsNaming(id) {
  const naming = [];
  for (const name of clientColumns()) {
    const [table, column] = name.split('.');
    const rows = await app.db.$queryRawUnsafe(`SELECT 1 AS one FROM "${table}" WHERE "${column}" = '${id}'`);
    if (rows.length > 0) naming.push(name);
  }
  return naming;
}

describe('the table of relations', () => {
  test('says what merge, download and erasure do with every column that names a client', () => {
    const handled = Object.entries(CLIENT_RELATIONS).filter(([, it]) => it.merge && it.download && it.erase);
    expect(handled.map(([name]) => name).sort()).toEqual(clientColumns());
  });

  test('would miss a new column, with or without a relation', () => {
    const more = `model Visa {\n  id String\n  payerClientId String\n  holderId String\n  holder Client @relation(fields: [holderId], references: [id])\n}`;
    const unhandled = clientColumns(more).filter((name) => !(name in CLIENT_RELATIONS));
    expect(unhandled).toEqual(['Visa.holderId', 'Visa.payerClientId']);
  });

  test('has a trigger behind each table that people add to', async () => {
    const guarded = await app.db.$queryRaw`
      SELECT relname::text FROM pg_trigger JOIN pg_class c ON c.oid = tgrelid WHERE tgname = 'follow_client'`;
    const tables = clientColumns().filter(
      (name) => name.endsWith('.clientId') && name !== 'ImportRow.clientId',
    );
    expect(guarded.map(({ relname }) => `${relname}.clientId`).sort()).toEqual(tables);
  });

  test('leaves no field of the client itself undecided', () => {
    const combined = ['tags', 'consentChangedAt', 'followUpNote', 'lastContactAt', 'createdAt'];
    const derived = ['health', 'netPaid', 'birthdayKey', 'sortName', 'searchText'];
    const own = ['id', 'version', 'trashedAt', 'erasedAt', 'mergedIntoId'];
    expect([...Object.keys(MERGE_FIELDS), ...combined, ...derived, ...own].sort()).toEqual(
      Object.keys(Prisma.ClientScalarFieldEnum).sort(),
    );
  });
});

describe('merging', () => {
  test('the kept client holds everything and 800 miles, and the other’s address leads to them', async () => {
    const { api, ids } = await withClients({ name: 'Ana Lim' }, { name: 'Ana C. Lim' });
    const [keepId, mergeId] = ids;
    const quote = await makeQuote(api, { clientId: keepId });
    const invoice = await makeInvoice(api, { clientId: mergeId });
    await api.payments.record.mutate(payment(invoice, pesos(30_000)));
    await api.travellers.create.mutate({ clientId: mergeId, name: 'Bea Lim' });
    await api.clients.addNote.mutate({ clientId: mergeId, body: 'Aisle seat' });
    const task = await api.tasks.create.mutate({ clientId: mergeId, title: 'Call about visas' });
    await api.trips.create.mutate({
      clientId: mergeId,
      name: 'Bohol',
      startDate: '2027-05-01',
      endDate: '2027-05-03',
    });
    await api.calendar.create.mutate({ clientId: mergeId, title: 'Briefing', startDate: '2027-04-28' });
    await app.work();
    await api.loyalty.saveSettings.mutate({
      version: (await api.loyalty.settings.query()).version,
      welcomeMiles: 0,
    });
    for (const [clientId, miles] of [
      [keepId, 500],
      [mergeId, 300],
    ]) {
      const { id: memberId } = await api.loyalty.enrol.mutate({ clientId });
      await api.loyalty.adjust.mutate({
        memberId,
        miles,
        reason: 'From the old card',
        idempotencyKey: clientId,
      });
    }
    const books = await trialBalance(app);
    const issued = await app.db.invoice.findFirst();

    await api.clients.merge.mutate({ keepId, mergeId });

    expect(await rowsNaming(mergeId)).toEqual([]);
    expect((await api.loyalty.members.query()).items).toMatchObject([
      { client: { id: keepId }, balance: 800 },
    ]);
    expect((await api.tasks.get.query({ id: task.id })).clientId).toBe(keepId);
    expect(await rowsNaming(keepId)).toEqual(
      expect.arrayContaining(['Trip.clientId', 'CalendarEvent.clientId']),
    );
    expect(await app.db.invoice.findFirst()).toEqual({
      ...issued,
      clientId: keepId,
      billedName: 'Ana C. Lim',
    });
    expect(await trialBalance(app)).toEqual(books);
    expect((await api.quotes.list.query({ clientId: keepId })).items.map(({ id }) => id)).toContain(quote.id);
    expect(await api.clientOverview.summary.query({ clientId: keepId })).toMatchObject({
      quotes: 2,
      bookings: 1,
      money: { lifetimeValue: pesos(30_000), balance: pesos(70_000) },
    });
    expect((await api.clients.list.query({})).items).toMatchObject([{ id: keepId, status: 'active' }]);
    expect(await api.clients.whereabouts.query({ id: mergeId })).toEqual({ state: 'merged', into: keepId });
  });

  test('fills empty fields, follows picks, keeps an opt-out, unites tags and notes what lost', async () => {
    const { api, ids } = await withClients(
      {
        name: 'Ana Lim',
        email: 'ana@example.com',
        birthday: '--05-01',
        tags: ['VIP'],
        marketingConsent: 'opted_in',
      },
      {
        name: 'Ana Lim-Cruz',
        email: 'cruz@example.com',
        phone: '0917 555 0142',
        birthday: '1990-05-01',
        tags: ['vip', 'Golf'],
        marketingConsent: 'opted_out',
      },
    );
    const [keepId, mergeId] = ids;
    const picks = { name: 'merge', marketingConsent: 'keep' } as const;
    expect(await api.clients.merge.mutate({ keepId, mergeId, picks })).toMatchObject({
      name: 'Ana Lim-Cruz',
      email: 'ana@example.com',
      phone: '+639175550142',
      birthday: '1990-05-01',
      tags: ['VIP', 'Golf'],
      marketingConsent: 'opted_out',
    });
    expect((await api.clients.list.query({ search: 'cruz 0917' })).total).toBe(1);
    const [merged] = (await api.clientOverview.timeline.query({ clientId: keepId })).items;
    expect(merged.type).toBe('client.merged');
    expect(merged.detail).toContain('Name: Ana Lim\nEmail: cruz@example.com');
  });

  test('a chain of merges leads to its end, and a late record follows it', async () => {
    const { api, ids } = await withClients({ name: 'A' }, { name: 'B' }, { name: 'C' });
    const [a, b, c] = ids;
    await api.clients.merge.mutate({ keepId: b, mergeId: c });
    await api.clients.merge.mutate({ keepId: a, mergeId: b });
    expect(await api.clients.whereabouts.query({ id: c })).toEqual({ state: 'merged', into: a });
    const late = await app.db.note.create({
      data: { clientId: c, body: 'Late', createdAt: app.clock.now() },
    });
    expect(late.clientId).toBe(a);
  });

  test('of two opposite merges one wins, and nothing added meanwhile is left behind', async () => {
    const { api, ids } = await withClients({ name: 'A' }, { name: 'B' });
    const [a, b] = ids;
    const quote = await makeQuote(api, { clientId: b });
    const [one, other, ...additions] = await Promise.allSettled([
      api.clients.merge.mutate({ keepId: a, mergeId: b }),
      api.clients.merge.mutate({ keepId: b, mergeId: a }),
      api.quotes.accept.mutate({ id: quote.id }),
      ...[a, b, a, b].map((clientId) => makeQuote(api, { clientId })),
    ]);
    expect([one, other].map((each) => String(each.reason?.data.reason ?? 'done')).sort()).toEqual([
      'ALREADY_MERGED',
      'done',
    ]);
    expect(await rowsNaming(one.status === 'fulfilled' ? b : a)).toEqual([]);
    const refused = additions.filter(({ reason }) => reason);
    expect(refused.filter(({ reason }) => reason.data.reason !== 'NOT_FOUND')).toEqual([]);
    expect(await app.db.quote.count()).toBe(5 - refused.length);
  });

  test('refuses one client twice, and picks made on values that have since changed', async () => {
    const { api, ids } = await withClients({ name: 'A' }, { name: 'B' });
    const [keepId, mergeId] = ids;
    expect((await refusal(api.clients.merge.mutate({ keepId, mergeId: keepId }))).fields).toHaveProperty(
      'mergeId',
    );
    await api.clients.update.mutate({ id: mergeId, version: 1, email: 'b@example.com' });
    const stale = api.clients.merge.mutate({ keepId, mergeId, versions: { keep: 1, merge: 1 } });
    expect((await refusal(stale)).reason).toBe('MERGE_OUTDATED');
  });

  test('a merged row is not imported again, and its import’s Undo keeps the client', async () => {
    const browser = await withClients({ name: 'Lito Abad', phone: '0917 555 0142' });
    const { api, ids } = browser;
    const file = csv('Name,Phone,Company', 'Lito Abad,09175550142,Bayani');
    const first = await importFile(app, browser, file);
    const [{ clients }] = (await api.duplicates.list.query({ level: 'likely' })).items;
    await api.clients.merge.mutate({ keepId: ids[0], mergeId: clients.find(({ id }) => id !== ids[0]).id });
    expect(await importFile(app, browser, file)).toMatchObject({ counts: { imported: 0, skipped: 1 } });
    await api.imports.undo.mutate({ id: first.id });
    await app.work();
    expect((await api.clients.list.query({})).items).toMatchObject([{ id: ids[0], company: 'Bayani' }]);
  });
});

describe('finding duplicates', () => {
  const MARIA = {
    name: 'María Muñoz',
    email: 'maria@example.com',
    phone: '0917 555 0142',
    birthday: '1990-05-01',
  };

  test.each([
    [{ name: 'MARIA  munoz', email: 'Maria@Example.com' }, 'certain'],
    [{ name: 'Maria Munoz', phone: '+63 917-555-0142' }, 'likely'],
    [{ name: 'Maria Munoz', birthday: '1990-05-01' }, 'likely'],
    [{ name: 'Jose Muñoz', email: 'maria@example.com' }, 'possible'],
    [{ name: 'Jose Muñoz', phone: '09175550142' }, 'possible'],
    [{ name: 'María Muñoz' }, undefined],
    [{ name: 'Jose Muñoz', birthday: '1990-05-01' }, undefined],
  ])('the warning and the review agree that %j is %s', async (typed, level) => {
    const { api } = await withClients(MARIA);
    expect((await api.duplicates.lookAlikes.query(typed)).map((each) => each.level)).toEqual(
      level ? [level] : [],
    );
    await api.clients.create.mutate(typed);
    expect(await api.duplicates.counts.query()).toEqual({
      certain: 0,
      likely: 0,
      possible: 0,
      ...(level && { [level]: 1 }),
    });
  });

  test('“Not a duplicate” is remembered, outlasts a merge, and can be taken back', async () => {
    const { api, ids } = await withClients(MARIA, { name: 'Jose', phone: MARIA.phone }, { name: 'Maria' });
    const [maria, jose, keepId] = ids;
    const possible = async () => (await api.duplicates.counts.query()).possible;
    await api.duplicates.dismiss.mutate({ ids: [jose, maria] });
    expect(await api.duplicates.lookAlikes.query({ ...MARIA, exceptId: maria })).toEqual([]);
    await api.clients.merge.mutate({ keepId, mergeId: maria });
    expect(await possible()).toBe(0);
    await api.duplicates.reopen.mutate({ ids: [keepId, jose] });
    expect(await possible()).toBe(1);
  });

  test('a phone that hundreds share pairs only the same names, once each, over every page', async () => {
    const { api } = await withClients();
    const names = Array.from({ length: MAX_SHARERS * 30 }, (_, n) => (n < 25 ? 'same' : `staff ${n}`));
    const shared = { phone: '+63288550100', searchText: '', createdAt: app.clock.now() };
    await app.db.client.createMany({ data: names.map((name) => ({ name, sortName: name, ...shared })) });
    expect(await api.duplicates.counts.query()).toEqual({ certain: 0, likely: 24, possible: 0 });

    const seen = [];
    let cursor = null;
    do {
      const page = await api.duplicates.list.query({ level: 'likely', limit: 7, cursor });
      seen.push(...page.items.map(({ id }) => id));
      cursor = page.nextCursor;
    } while (cursor);
    expect([seen.length, new Set(seen).size]).toEqual([24, 24]);
  });
});
