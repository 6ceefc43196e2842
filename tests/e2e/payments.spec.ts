import { makeBooking, makeClient, makeInvoice, payment, pesos } from '#tests/support/sales.ts';
import { expect, expectAccessible, expectNoSidewaysScroll, PHONE, test } from './support/index.ts';

const SLIP = { name: 'slip.pdf', mimeType: 'application/pdf', buffer: Buffer.from('%PDF-1.4\n%%EOF\n') };

test('a deposit is taken with its proof and partly refunded, and credit settles an invoice', async ({
  page,
  signInAs,
}) => {
  const { api } = await signInAs('manager');
  const { id: clientId } = await makeClient(api, 'Amihan Deposito');
  const booking = await makeBooking(api, { clientId });
  const invoice = await makeInvoice(api, { clientId });
  await api.payments.record.mutate(
    payment(invoice, pesos(7_000), { allocations: [], reference: 'AMI-4410' }),
  );
  const button = (name: string) => page.getByRole('button', { name, exact: true }).last();
  const dialog = page.getByRole('dialog');
  const balance = page.locator('dt:text-is("Balance") + dd');

  await page.goto(`/bookings/${booking.id}?tab=money`);
  await button('Record deposit').click();
  await dialog.getByLabel('Amount').fill('30000');
  await dialog.getByLabel('Method').selectOption('Bank transfer');
  await dialog.getByLabel('Reference').fill('AMI-4410');
  await expect(dialog.getByText(/This reference is also on PAY-/)).toBeVisible();
  await dialog.getByLabel('Attach proof: file').setInputFiles(SLIP);
  await dialog.getByRole('button', { name: /^Fee, tax withheld/ }).click();
  await dialog.getByLabel('Tax withheld').fill('600');
  await expectAccessible(page);
  await button('Record deposit').click();
  await expect(dialog).toBeHidden();
  await expect(balance).toHaveText('₱69,400.00');

  await page.getByRole('table', { name: 'Payments' }).getByRole('link').click();
  await expect(page.getByRole('link', { name: 'Proof of payment' })).toBeVisible();
  await page.getByLabel('Attach Form 2307: file').setInputFiles(SLIP);
  await expect(page.getByRole('link', { name: 'Form 2307' })).toBeVisible();
  await button('Refund').click();
  await dialog.getByLabel('Amount').fill('5000');
  await dialog.getByLabel('Reason').fill('One fewer traveller');
  await button('Record refund').click();
  await expect(page.getByRole('table', { name: 'Refunds' })).toContainText('₱5,000.00');
  await expectAccessible(page);

  await page.setViewportSize(PHONE);
  await page.emulateMedia({ colorScheme: 'dark' });
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);

  await page.goto(`/invoices/${invoice.id}`);
  await expect(page.getByText('has ₱7,000.00 of credit')).toBeVisible();
  await expectAccessible(page);
  await button('Apply credit').click();
  await dialog.getByRole('button', { name: 'Apply credit' }).click();
  await expect(balance).toHaveText('₱93,000.00');
});
