import { expect, expectAccessible, expectNoSidewaysScroll, PHONE, test } from './support/index.ts';

test.use({ ownApp: 'with-admin' });

test('an accountant works out the tax, looks behind a figure and records paying it', async ({
  page,
  api,
  signInAs,
}) => {
  for (const [name, unitPrice, unitCost] of [
    ['Luz Abad', 10_000_000, 8_800_000],
    ['Ramon Uy', 300_000, undefined],
  ] as const) {
    const { id: clientId } = await api.clients.create.mutate({ name });
    const lines = [{ description: 'Tour', quantity: '1', unitPrice, unitCost }];
    const { id } = await api.invoices.create.mutate({ clientId, dueDate: '2099-01-01', lines });
    await api.invoices.issue.mutate({ id });
    const allocations = [{ invoiceId: id, amount: unitPrice }];
    await api.payments.record.mutate({
      clientId,
      amount: unitPrice,
      method: 'cash',
      idempotencyKey: id,
      allocations,
    });
  }
  await signInAs('accountant');
  await page.goto('/finance?tab=tax');
  await expect(page.getByRole('link', { name: /Tax at 8%/ })).toContainText('₱1,200.00');

  await page.getByRole('link', { name: 'Check 1 sale' }).click();
  await expect(page.getByText('Ramon Uy')).toBeVisible();
  await expect(page.getByText('Luz Abad')).toBeHidden();
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Tax worksheet' }).click();

  const dialog = page.getByRole('dialog');
  await page.getByRole('button', { name: 'More actions' }).click();
  await page.getByRole('menuitem', { name: 'Quarters before Lakbay' }).click();
  await dialog.getByRole('group', { name: 'Q1' }).getByLabel('Net commission').fill('2,400,000');
  await expectAccessible(page);
  await dialog.getByRole('button', { name: 'Save' }).click();
  await expect(page.getByText('has reached 80% of the VAT threshold')).toBeVisible();

  await page.getByRole('button', { name: 'More actions' }).click();
  await page.getByRole('menuitem', { name: 'Tax settings' }).click();
  await dialog.getByLabel('Yearly allowance').fill('250,000');
  await dialog.getByRole('button', { name: 'Save' }).click();
  await expect(page.getByRole('link', { name: /Tax at 8%/ })).toContainText('₱173,200.00');

  await page.getByRole('link', { name: 'Record tax paid' }).click();
  await dialog.getByLabel('Paid from').selectOption({ index: 1 });
  await dialog.getByRole('button', { name: 'Record' }).click();
  await expect(page.getByRole('table', { name: 'Tax paid' })).toContainText('Q1');
  await expect(dialog).toBeHidden();
  await expectAccessible(page);

  await page.setViewportSize(PHONE);
  await page.emulateMedia({ colorScheme: 'dark' });
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
});
