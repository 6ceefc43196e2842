import { OPENING_PATH } from '../../shared/features/opening.ts';
import { expect, expectAccessible, expectNoSidewaysScroll, PHONE, test } from './support/index.ts';

test.use({ ownApp: 'with-admin' });

test('an accountant brings the old books over, and takes a mistake back', async ({ page, api, signInAs }) => {
  await api.clients.create.mutate({ name: 'Luz Abad' });
  await api.suppliers.create.mutate({ name: 'Kyoto Ground' });
  await signInAs('accountant');
  await page.goto(OPENING_PATH);

  const form = page.getByRole('dialog');
  async function enter(button: string, fields: Record<string, string>, [picker, name]: string[] = []) {
    await page.getByRole('button', { name: button }).click();
    if (picker) {
      await form.getByRole('combobox', { name: picker }).fill(name);
      await page.getByRole('option', { name }).first().click();
    }
    for (const [label, text] of Object.entries(fields))
      await form.getByRole('textbox', { name: label }).fill(text);
  }
  async function save() {
    await form.getByRole('button', { name: /^(Add|Save)$/ }).click();
    await expect(form).toBeHidden();
  }

  await enter('Choose the day', { 'Start day': '2024-07-01' });
  await save();
  await enter('Add balance', { Balance: '250,000' });
  await form.getByRole('combobox', { name: 'Account' }).selectOption({ index: 1 });
  await save();
  const invoice = {
    'Old number': 'SOA 1042',
    'Invoice date': '2024-06-10',
    'Due date': '2024-07-10',
    'Still owed': '500',
  };
  await enter('Add invoice', invoice, ['Client', 'Luz Abad']);
  await form.getByRole('combobox', { name: 'Currency' }).selectOption('USD');
  await form.getByLabel('Pesos for 1 USD').fill('58');
  await expectAccessible(page);
  await save();
  await enter('Add deposit', { 'Still held': '10,000', 'Received on': '2024-06-20' }, ['Client', 'Luz Abad']);
  await save();
  await enter(
    'Add payable',
    { 'What it is for': 'Coach', 'Still owed': '40,000', 'Due date': '2024-07-15' },
    ['Supplier', 'Kyoto Ground'],
  );
  await save();
  await expect(page.getByText('₱229,000.00')).toBeVisible();
  await expectAccessible(page);

  await page.setViewportSize(PHONE);
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.getByRole('button', { name: 'Actions for Kyoto Ground' }).click();
  await page.getByRole('menuitem', { name: 'Take back' }).click();
  await page.getByRole('button', { name: 'Take back' }).click();
  await expect(page.getByText('₱269,000.00')).toBeVisible();
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Enter quarters' }).click();
  await expect(form).toContainText('2024');
});
