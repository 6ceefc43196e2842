import { writeFile } from 'node:fs/promises';
import { dirname } from 'node:path';
import { expect, inject, test } from 'vitest';
import { restoreArchive } from '#server/platform/backup/restore.ts';
import { documentPath } from '#shared/features/documents.ts';
import { makeInvoice, pesos } from '#tests/support/sales.ts';
import { expectTalliesToAgree } from '#tests/support/tallies.ts';
import { newPlace, scratchFile, startOn } from './places.ts';
import { FIRST_RELEASE, OLDER_SCHEMA_FILE } from './releases/index.ts';

test.each([
  ['the first release', FIRST_RELEASE.file],
  ['an older schema', OLDER_SCHEMA_FILE],
])(
  'the archive of %s restores, with its passport, scan, signed contract and paid invoice',
  async (_, file) => {
    const place = { ...(await newPlace(inject('template'))), SECRET_KEY: FIRST_RELEASE.key };
    await restoreArchive(place, file);
    const page = await scratchFile('index.html');
    await writeFile(page, '');
    const app = await startOn(place, '2027-03-02T02:00:00Z', dirname(page));
    const { api, request } = app.visitor();
    await api.auth.signIn.mutate(FIRST_RELEASE.admin);

    const { items: clients } = await api.clients.list.query({ search: 'munoz' });
    expect(clients).toMatchObject([{ name: 'María "Niña" O’Muñoz\\, 李 {NULL}' }]);
    const clientId = clients[0].id;
    const [traveller] = await api.travellers.list.query({ clientId });
    expect(await api.travellers.revealPassport.mutate({ id: traveller.id })).toMatchObject({
      passportNumber: 'P7654321B',
    });

    const scan = (await api.documents.list.query({ clientId })).items.find(
      ({ title }) => title === 'Passport',
    );
    expect((await request({ url: documentPath(scan.id) })).body).toContain('(Passport of Nina Munoz)');

    const { items: contracts } = await api.contracts.list.query({ clientId });
    expect(contracts).toMatchObject([{ number: 'CON-27-0001', status: 'signed' }]);
    expect((await request({ url: `/pdf/contracts/${contracts[0].id}` })).body).toMatch(
      /^%PDF[^]*\/ByteRange/,
    );

    const [invoice] = (await api.invoices.list.query({ clientId })).items;
    expect(await api.invoices.get.query({ id: invoice.id })).toMatchObject({
      number: 'INV-27-0001',
      status: 'paid',
      total: pesos(100_000),
      balance: 0,
    });
    expect((await makeInvoice(api, { clientId })).number).toBe('INV-27-0002');
    expect((await app.ctx.db.journalLine.aggregate({ _sum: { amount: true } }))._sum.amount).toBe(0n);
    await expectTalliesToAgree(app.ctx.db);
  },
);
