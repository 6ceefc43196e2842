import type { Page } from 'playwright/test';
import { expect, expectAccessible, expectNoSidewaysScroll, PHONE, test } from './support/index.ts';

const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).last().click();

async function checkOnPhoneToo(page: Page) {
  const desktop = page.viewportSize()!;
  await expectAccessible(page);
  await page.setViewportSize(PHONE);
  await page.emulateMedia({ colorScheme: 'dark' });
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
  await page.setViewportSize(desktop);
  await page.emulateMedia({ colorScheme: 'light' });
}

test('an accountant edits, issues and credits an invoice, then reads the statement', async ({
  page,
  api,
  signInAs,
}) => {
  const { id: clientId } = await api.clients.create.mutate({
    name: 'Dalisay Textiles',
    tin: '123-456-789-00000',
  });
  const lines = [
    { description: 'Bohol retreat', quantity: '10', unitPrice: 900_000, unitCost: 750_000 },
    { description: 'Airport transfers', quantity: '2', unitPrice: 300_000 },
  ];
  const { id } = await api.invoices.create.mutate({ clientId, lines });
  await signInAs('accountant');
  await page.goto(`/invoices/${id}/edit`);
  await page.getByLabel('Order reference').fill('PO-2210');
  await press(page, 'Three equal parts');
  await expect(page.getByRole('group', { name: 'Deposit' })).toContainText('₱32,000.00');
  await expectAccessible(page);
  await press(page, 'Save draft');
  await press(page, 'Issue');
  await press(page, 'Issue invoice');

  await press(page, 'Email');
  await expect(page.getByRole('dialog')).toContainText('Mail is not set up');
  await press(page, 'Cancel');
  await press(page, 'More actions');
  await page.getByRole('menuitem', { name: 'Credit note' }).click();
  const retreat = page.getByRole('group', { name: 'Bohol retreat' });
  await retreat.getByLabel('Credit').fill('9,000');
  await retreat.getByLabel('Supplier waives').fill('7,500');
  await page.getByLabel('Reason').fill('One fewer guest');
  await checkOnPhoneToo(page);
  await press(page, 'Issue credit note');
  await expect(page.getByRole('table', { name: 'Credit notes' })).toContainText('₱9,000.00');
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(page.getByText('PO-2210')).toBeVisible();
  await expectAccessible(page);

  await page.goto(`/clients/${clientId}?tab=invoices`);
  await page.getByRole('link', { name: 'Statement' }).click();
  await expect(page.locator('dt:text-is("Balance due") + dd')).toHaveText('₱87,000.00');
  await checkOnPhoneToo(page);
});
