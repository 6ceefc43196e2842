import { makeClient, makeInvoice, payment, pesos } from '#tests/support/sales.ts';
import { expect, expectAccessible, expectNoSidewaysScroll, PHONE, test } from './support/index.ts';

test('a payment earns miles, which become a credit note on the invoice', async ({ page, signInAs }) => {
  const { api } = await signInAs('manager');
  const { id: clientId } = await makeClient(api, 'Dalisay Milyahe');
  const invoice = await makeInvoice(api, { clientId });
  const button = (name: string) => page.getByRole('button', { name, exact: true }).last();
  const tab = (name: string) => page.getByRole('tab', { name, exact: true });
  const dialog = page.getByRole('dialog');
  const balance = page.getByRole('group', { name: 'Balance' });
  const voucher = page.getByRole('group', { name: 'Trip voucher' });

  await page.goto('/marketing?tab=loyalty&subtab=programme');
  await expect(page.getByLabel('Silver from')).toHaveValue('1000');
  await expectAccessible(page);
  await tab('Rewards').click();
  await button('New reward').click();
  await dialog.getByLabel('Name').fill('Trip voucher');
  await dialog.getByLabel('Miles').fill('500');
  await dialog.getByLabel('Stock').fill('3');
  await dialog.getByLabel('Pesos off an invoice').fill('500');
  await button('Save').click();
  await expect(voucher).toContainText('500 miles · ₱500.00 off an invoice · 3 left');

  await tab('Members').click();
  await button('Enrol a client').click();
  await dialog.getByRole('combobox', { name: 'Client' }).fill('Milyahe');
  await page.getByRole('option', { name: /^Dalisay Milyahe/ }).click();
  await button('Enrol').click();
  await expect(balance).toContainText('100 miles');

  await api.payments.record.mutate(payment(invoice, pesos(60_000)));
  await expect.poll(async () => (await api.loyalty.get.query({ clientId }))?.balance).toBe(700);
  await page.reload();
  await expect(page.getByText('400 more to Silver')).toBeVisible();
  await button('Redeem a reward').click();
  await dialog.getByLabel('Reward').selectOption('Trip voucher · 500 miles');
  await button('Request').click();
  await expect(balance).toContainText('200 miles');
  await expect(dialog).toBeHidden();
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Members' }).click();
  await expect(page.getByRole('row', { name: /Dalisay Milyahe/ })).toContainText('200');
  await tab('Redemptions').click();
  await voucher.getByRole('button', { name: 'Approve' }).click();
  await expect(voucher).toContainText('Approved');
  await expectAccessible(page);

  await page.setViewportSize(PHONE);
  await page.emulateMedia({ colorScheme: 'dark' });
  await voucher.getByRole('link', { name: 'Dalisay Milyahe' }).click();
  await expect(balance).toBeVisible();
  await voucher.getByRole('button', { name: 'Fulfil' }).click();
  await dialog.getByLabel('Invoice').selectOption(`${invoice.number} · ₱40,000.00 to pay`);
  await button('Issue credit note').click();
  await expect(voucher).toContainText(/Fulfilled.*CN-/);
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
  expect((await api.invoices.get.query({ id: invoice.id })).balance).toBe(pesos(39_500));
});
