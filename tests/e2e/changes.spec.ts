import { randomUUID } from 'node:crypto';
import { expect, expectAccessible, expectNoSidewaysScroll, PHONE, test } from './support/index.ts';

test('a manager cancels for one traveller, sees what follows, and then cancels the booking', async ({
  page,
  api,
  signInAs,
}) => {
  const { id: clientId } = await api.clients.create.mutate({ name: 'Perla Quiambao' });
  const lines = [
    { description: 'Manila to Paris', quantity: '2', unitPrice: 6_000_000, unitCost: 5_200_000 },
  ];
  const quote = await api.quotes.create.mutate({ clientId, title: 'Paris for two', lines });
  const { bookingId } = await api.quotes.accept.mutate({ id: quote.id });
  const travellerIds = [];
  for (const name of ['Nilo Quiambao', 'Tess Quiambao'])
    travellerIds.push((await api.travellers.create.mutate({ clientId, name })).id);
  await api.bookings.addTravellers.mutate({ bookingId, travellerIds });
  const { id: invoiceId, total: amount } = await api.invoices.createFromBooking.mutate({ bookingId });
  await api.invoices.issue.mutate({ id: invoiceId });
  await api.payments.record.mutate({
    clientId,
    amount,
    method: 'cash',
    idempotencyKey: randomUUID(),
    allocations: [{ invoiceId, amount }],
  });

  await signInAs('manager');
  await page.goto(`/bookings/${bookingId}?tab=travellers`);
  await page.getByRole('button', { name: /(actions|more).*Nilo Quiambao/i }).click();
  await page.getByRole('menuitem', { name: 'Cancel for this traveller' }).click();
  const dialog = page.getByRole('dialog');
  await expect(dialog.getByLabel('Quantity left')).toHaveValue('1');
  await dialog.getByLabel('Supplier’s penalty').fill('15,000');
  await dialog.getByLabel('Our cancellation fee').fill('2,000');
  await dialog.getByLabel('Reason').fill('Visa refused');
  await expectAccessible(page);
  await dialog.getByRole('button', { name: 'Preview' }).click();
  await expect(dialog.getByRole('listitem').filter({ hasText: 'Refund due to Perla' })).toContainText(
    '43,000.00',
  );
  await expectAccessible(page);
  await dialog.getByRole('button', { name: 'Back' }).click();
  await expect(dialog.getByLabel('Reason')).toHaveValue('Visa refused');
  await dialog.getByRole('button', { name: 'Preview' }).click();
  await dialog.getByRole('button', { name: 'Cancel for this traveller' }).click();
  await expect(page.getByText(/43,000.00 is due back to Perla/)).toBeVisible();
  await page.getByRole('tab', { name: 'Money' }).click();
  await expectAccessible(page);

  await page.setViewportSize(PHONE);
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.getByRole('button', { name: 'More actions', exact: true }).click();
  await page.getByRole('menuitem', { name: 'Cancel booking' }).click();
  await dialog.getByLabel('Reason').fill('Will not go alone');
  await dialog.getByRole('button', { name: 'Preview' }).click();
  await expect(dialog.getByText('The enquiry moves to Lost')).toBeVisible();
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
  await dialog.getByRole('button', { name: 'Cancel booking' }).click();
  await expect(page.getByText(/103,000.00 is due back to Perla/)).toBeVisible();
});
