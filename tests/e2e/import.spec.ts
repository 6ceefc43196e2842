import { readFile } from 'node:fs/promises';
import type { Page } from 'playwright/test';
import { csv, workbook } from '#tests/imports/files.ts';
import { expect, expectAccessible, expectNoSidewaysScroll, PHONE, test } from './support/index.ts';

test.use({ ownApp: 'with-admin' });

const choose = (page: Page, name: string, buffer: Buffer) =>
  page.getByLabel('Contacts file').setInputFiles({ name, buffer, mimeType: 'application/octet-stream' });

test('a messy workbook is corrected and imported, a duplicate merged, and the import undone', async ({
  page,
  api,
  signInAs,
}) => {
  await api.clients.create.mutate({ name: 'Lito Abad', phone: '+639175550142' });
  await signInAs('staff');
  await page.goto('/clients/import');
  await expect(page.getByText('None yet.')).toBeVisible();
  await expectAccessible(page);

  const messy = await workbook({
    Cover: [['For the move']],
    Masterlist: [
      ['CLIENT MASTERLIST 2026'],
      [],
      ['No.', 'PANGALAN', 'CP #', 'E-mail Add.', 'Bday', 'Account'],
      [
        1,
        'Peñaflor, Niña',
        '0918 555 0143 / 0920 555 0144',
        'nina@example.com',
        '03/04/1990',
        'Bayani Foods',
      ],
      [2, 'Lito Abad', 9175550142, 'oops@', null, null],
      [],
      [3, null, '0921 555 0145', null, null, null],
      [4, 'Cora Lim', null, 'cora@example.com', 'Feb 29', null],
    ],
  });
  await choose(page, 'masterlist.xlsx', messy);

  const start = page.getByRole('button', { name: 'Import 3 clients' });
  await expect(start).toBeDisabled();
  await page.getByText('Apr 03, 1990 (day first)').click();
  await page.getByLabel('Read Account as').selectOption('Company');
  await expect(page.getByRole('row', { name: /Niña Peñaflor.*Apr 03, 1990.*Bayani Foods/ })).toBeVisible();
  await page.getByRole('tab', { name: 'May be duplicates' }).click();
  await expect(page.getByRole('row', { name: /5.*Lito Abad.*Likely duplicate/ })).toBeVisible();
  await expectAccessible(page);

  await start.click();
  await expect(page.getByText('3 clients added.')).toBeVisible();
  await page.getByRole('tab', { name: 'Rejected' }).click();
  await expect(page.getByRole('row', { name: /7.*no name, company or email/ })).toBeVisible();
  await expectAccessible(page);

  await page.getByRole('tab', { name: /^Clients/ }).click();
  await page.getByRole('link', { name: 'Niña Peñaflor' }).click();
  await expect(page.getByText('CP #: 0920 555 0144')).toBeVisible();
  const [nina] = (await api.clients.list.query({ search: 'nina' })).items;
  await api.clients.addNote.mutate({ clientId: nina!.id, body: 'Wants Kyoto in spring' });

  await page.goto('/crm?tab=clients');
  await page.getByRole('link', { name: 'Duplicates' }).click();
  await expect(
    page.getByRole('list', { name: 'Pairs' }).getByRole('link', { name: 'Lito Abad' }),
  ).toHaveCount(2);
  await page.getByRole('link', { name: 'Merge' }).click();
  await page.getByRole('button', { name: 'Merge clients' }).click();
  await page.getByRole('button', { name: 'Merge', exact: true }).click();
  await expect(page.getByText('No likely duplicates')).toBeVisible();

  await page.goto('/clients/import');
  await page.getByRole('link', { name: 'masterlist.xlsx' }).click();
  await page.getByRole('button', { name: 'Undo' }).click();
  await page.getByRole('button', { name: 'Undo import' }).click();
  await expect(page.getByText('1 client removed. 2 clients kept')).toBeVisible();
  await expect(page.getByRole('table', { name: 'Kept' }).getByRole('link')).toHaveText([
    'Niña Peñaflor',
    'Lito Abad',
  ]);
  expect((await api.clients.list.query({})).items.map(({ name }) => name)).toEqual([
    'Lito Abad',
    'Niña Peñaflor',
  ]);
});

test('on a phone, a wrong file is explained and rejected rows can be downloaded', async ({
  page,
  signInAs,
}) => {
  await signInAs('staff');
  await page.setViewportSize(PHONE);
  await page.goto('/clients/import');
  await choose(page, 'contacts.csv', Buffer.from('%PDF-1.7'));
  await expect(page.getByRole('alert')).toContainText('That file is a PDF');

  await choose(page, 'contacts.csv', csv('Name,Phone', 'Ana Lim,0917 555 0142', ',0918 555 0143'));
  const start = page.getByRole('button', { name: 'Import 1 client' });
  await expect(start).toBeEnabled();
  await expectNoSidewaysScroll(page);
  await start.click();
  await expect(page.getByText('1 client added.')).toBeVisible();
  await expectNoSidewaysScroll(page);

  const download = page.waitForEvent('download');
  await page.getByRole('link', { name: 'Rejected rows' }).click();
  expect(await readFile(await (await download).path(), 'utf8')).toContain('0918 555 0143');

  await page.getByRole('link', { name: 'See clients' }).click();
  await expect(page.getByRole('link', { name: /Ana Lim/ })).toBeVisible();
});
