import { expect, expectAccessible, expectNoSidewaysScroll, PHONE, test } from './support/index.ts';

const PIXEL = Buffer.from(
  'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mP8z8BQDwAEhQGAhKmMIQAAAABJRU5ErkJggg==',
  'base64',
);

test('an accountant pays a supplier, corrects the cost and receives a commission', async ({
  page,
  api,
  signInAs,
}) => {
  const supplier = await api.suppliers.create.mutate({
    name: 'Kamogawa Inn',
    commissionPercent: '10',
    payDaysAfterSale: 7,
  });
  const client = await api.clients.create.mutate({ name: 'Perla Dizon' });
  const line = { quantity: '2', unitPrice: 5_000_000, supplierId: supplier.id };
  const inDollars = { ...line, unitCost: 70_000, costCurrency: 'USD', costRate: '58.2' } as const;
  const quote = await api.quotes.create.mutate({
    clientId: client.id,
    title: 'Kyoto in autumn',
    lines: [
      { ...inDollars, description: 'Garden rooms' },
      { ...inDollars, description: 'Kaiseki dinners' },
      { ...line, description: 'Extra nights', kind: 'paid_direct' },
    ],
  });
  const { bookingId } = await api.quotes.accept.mutate({ id: quote.id });
  const dialog = page.getByRole('dialog');
  await signInAs('accountant');

  await page.goto(`/finance?tab=financial-management&subtab=payables&supplierId=${supplier.id}`);
  await expect(page.getByText('Total ₱162,960.00')).toBeVisible();
  await expectAccessible(page);
  await page
    .getByRole('row', { name: /Garden rooms/ })
    .getByRole('link')
    .click();
  await page.getByRole('button', { name: 'Pay supplier' }).click();
  await dialog.getByLabel(/Kaiseki dinners/).fill('600');
  await dialog.getByLabel('Pesos per USD').fill('59');
  await expect(dialog.getByText('₱118,000.00')).toBeVisible();
  await expectAccessible(page);
  await dialog.getByRole('button', { name: 'Record payment' }).click();
  await expect(page.getByRole('main')).toContainText(/You owe\s*USD\s0\.00/);

  await page.getByRole('button', { name: 'Correct cost' }).click();
  await dialog.getByLabel('Cost of the whole line').fill('1200');
  await dialog.getByLabel('Reason').fill('One night fewer');
  await dialog.getByRole('button', { name: 'Save correction' }).click();
  await expect(page.getByText('Refund due')).toBeVisible();
  await expectAccessible(page);

  await page.goto(`/bookings/${bookingId}?tab=money`);
  await page.getByRole('button', { name: 'Actions for Extra nights' }).click();
  // A save that comes before the accounts do is refused, and the refusal goes when they arrive.
  let sendAccounts!: () => void;
  const held = new Promise<void>((resolve) => (sendAccounts = resolve));
  await page.route('**/trpc/*cashAccounts.list*', (route) => held.then(() => route.fallback()));
  await page.getByRole('menuitem', { name: 'Receive commission' }).click();
  await dialog.getByLabel('Tax withheld').fill('500');
  await dialog.getByRole('button', { name: 'Record receipt' }).click();
  await expect(dialog.getByText('Choose one from the list')).toBeVisible();
  sendAccounts();
  await expect(dialog.getByText('Choose one from the list')).toBeHidden();
  await dialog.getByRole('button', { name: 'Record receipt' }).click();
  await expect(page.getByRole('cell', { name: 'Paid direct', exact: true })).toBeVisible();
  await expectAccessible(page);

  await page.setViewportSize(PHONE);
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.goto(`/suppliers/${supplier.id}`);
  const receipt = page.getByRole('row', { name: /Needs 2307/ });
  await expect(receipt).toBeVisible();
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
  await receipt.getByRole('link').click();
  await page
    .locator('input[type=file]')
    .setInputFiles({ name: '2307.png', mimeType: 'image/png', buffer: PIXEL });
  const form = page.getByRole('link', { name: 'Open Form 2307' });
  expect((await page.request.get((await form.getAttribute('href')) ?? '')).ok()).toBe(true);
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
});
