import { ADMIN, expect, expectAccessible, test } from './support/index.ts';

test.use({ ownApp: 'empty' });

const CONTACTS = [
  'Name,Email,Mobile',
  'Luningning Dizon,ning@example.com,0917 555 0101',
  'Bayani Ocampo,bayani@example.com,0918 555 0102',
].join('\r\n');

test('from the set-up link to a paid invoice, and all of it survives a restart', async ({ page, app }) => {
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const link = (name: string | RegExp) => page.getByRole('main').getByRole('link', { name }).first();
  const balance = page.locator('dt:text-is("Balance") + dd');
  const dialog = page.getByRole('dialog');

  await test.step('set up the agency', async () => {
    await page.goto(await app.setUpLink());
    await page.getByLabel('Agency name').fill('Tala Travel');
    await page.getByLabel('First name').fill('Tala');
    await page.getByLabel('Last name').fill('Mendoza');
    await page.getByLabel('Email').fill(ADMIN.email);
    await page.getByLabel('Password').fill(ADMIN.password);
    await button('Create account').click();
    await expect(page).toHaveURL('/');
  });

  await test.step('import contacts and open one', async () => {
    await link(/Import/).click();
    await page
      .getByLabel('Contacts file')
      .setInputFiles({ name: 'contacts.csv', mimeType: 'text/csv', buffer: Buffer.from(CONTACTS) });
    await button('Import 2 clients').click();
    await expect(page.getByText('2 clients added.')).toBeVisible();
    await link('Luningning Dizon').click();
  });

  await test.step('write a quote with costs', async () => {
    await link('New quote').click();
    await expect(page.getByRole('combobox', { name: 'Client' })).toHaveValue('Luningning Dizon');
    await page.getByLabel('Title').fill('Kyoto in spring');
    await page.getByLabel('Destination').fill('Kyoto');

    const flights = page.getByRole('group', { name: 'Line 1' });
    await flights.getByLabel('Description').fill('Manila to Osaka, return');
    await flights.getByLabel('Qty').fill('2');
    await flights.getByLabel('Price').fill('25,000');
    await flights.getByLabel('Supplier cost').fill('22,000');
    await flights.getByRole('button', { name: 'More for this line' }).click();
    await flights.getByRole('combobox', { name: 'Supplier' }).pressSequentially('Habagat Air');
    await page.getByRole('option', { name: 'Create “Habagat Air”' }).click();
    await button('Create supplier').click();
    await expect(flights.getByRole('combobox', { name: 'Supplier' })).toHaveValue('Habagat Air');

    await flights.getByLabel('Price').press('Shift+Enter');
    await expect(page.getByRole('group', { name: 'Line 2' }).getByLabel('Description')).toBeFocused();
    await page.keyboard.type('Ryokan, per night');
    for (const text of ['4', '7,500.50', '6,000']) {
      await page.keyboard.press('Tab');
      await page.keyboard.type(text);
    }
    await expect(page.getByRole('group', { name: 'Total' })).toContainText('₱80,002.00');
    await expect(page.getByRole('group', { name: 'Margin' })).toContainText('₱12,002.00');
    await expectAccessible(page);
    await page.keyboard.press('Control+Enter');
    await expect(page.getByRole('row', { name: /Manila to Osaka.*Habagat Air.*₱50,000.00/ })).toBeVisible();
    await expectAccessible(page);
  });

  await test.step('book and invoice it', async () => {
    await button('Client said yes').click();
    await button('Make the booking').click();
    await page.getByRole('tab', { name: 'Money' }).click();
    await expect(balance).toHaveText('₱80,002.00');
    await expectAccessible(page);
    await button('Create invoice').click();
    await button('Create draft').click();
    await button('Issue').click();
    await button('Issue invoice').click();
    await expect(balance).toHaveText('₱80,002.00');
  });

  await test.step('take a deposit, then the rest', async () => {
    await button('Record payment').click();
    await expect(dialog.getByLabel('Amount')).toHaveValue('80,002.00');
    await dialog.getByLabel('Amount').fill('30,000');
    await dialog.getByLabel('Method').selectOption('GCash');
    await dialog.getByRole('button', { name: 'Record payment' }).click();
    await expect(balance).toHaveText('₱50,002.00');
    await expect(page.getByText('Partly paid')).toBeVisible();

    await link(/^BK-/).click();
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Kyoto in spring');
    await page.getByRole('tab', { name: 'Money' }).click();
    await button('Record payment').click();
    await expect(dialog.getByLabel('Amount')).toHaveValue('50,002.00');
    await dialog.getByLabel('Method').selectOption('Bank transfer');
    await dialog.getByRole('button', { name: 'Record payment' }).click();
    await expect(balance).toHaveText('₱0.00');
  });

  async function expectEverything() {
    await page.goto('/');
    await expect(link(/^Net commission/)).toContainText('₱12,002.00');
    await expect(link(/^Cash received/)).toContainText('₱80,002.00');
    await page.goto('/clients');
    await expect(link('Bayani Ocampo')).toBeVisible();
    await page.goto('/quotes');
    await expect(page.getByRole('row', { name: /Kyoto in spring.*Accepted.*₱80,002.00/ })).toBeVisible();
    await page.goto('/bookings');
    await expect(page.getByRole('row', { name: /Kyoto in spring.*₱80,002.00.*₱0.00/ })).toBeVisible();
    await page.goto('/invoices');
    await expect(page.getByRole('row', { name: /Luningning Dizon.*Paid.*₱80,002.00.*₱0.00/ })).toBeVisible();
    await page.goto('/payments');
    await expect(page.getByRole('row', { name: /Luningning Dizon.*Verified/ })).toHaveCount(2);
  }

  await test.step('see the commission', expectEverything);
  await app.restart();
  await test.step('find it all after a restart', expectEverything);
});
