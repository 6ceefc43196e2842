import { expect, expectAccessible, expectNoSidewaysScroll, PHONE, test } from './support/index.ts';

test('an agent starts a booking, is warned of a short passport, and tickets it', async ({
  page,
  signInAs,
}) => {
  const { api } = await signInAs('staff');
  const { id: clientId } = await api.clients.create.mutate({ name: 'Ligaya Soriano' });
  const papers = { birthDate: '1984-06-02', nationality: 'Filipino', passportNumber: 'P7712045B' };
  await api.travellers.create.mutate({
    clientId,
    name: 'Ligaya Soriano',
    ...papers,
    passportExpiry: '2040-08-01',
  });
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const dialog = page.getByRole('dialog');
  const short = page.getByText(/Passport too short for Ligaya Soriano.*Oct 14, 2040/);

  await page.goto(`/bookings/new?clientId=${clientId}`);
  await page.getByLabel('Title').fill('Seoul in bloom');
  await page.getByLabel('Destination').fill('Seoul');
  await page.getByLabel('Departs').fill('Apr 10 2040');
  await page.getByLabel('Returns').fill('Apr 14 2040');
  await page.getByLabel('Description').fill('Manila to Seoul, return');
  await page.getByLabel('Price', { exact: true }).fill('48000');
  await expectAccessible(page);
  await button('Create booking').click();

  await page.getByRole('link', { name: 'Add travellers' }).click();
  await button('Add Ligaya Soriano').click();
  await expect(short).toBeVisible();
  await page.getByLabel('Visa').selectOption('Applied');
  await page.getByLabel('Passport is').selectOption('At the embassy');
  await button('New traveller').click();
  await dialog.getByLabel(/^Name/).fill('Nilo Soriano');
  await button('Add traveller').click();
  await expect(page.getByText('Details are missing for Nilo Soriano.')).toBeVisible();
  await expectAccessible(page);

  await page.getByRole('tab', { name: 'Overview' }).click();
  await button('Update').click();
  await dialog.getByRole('radio', { name: 'Confirmed' }).check();
  await dialog.getByLabel('Confirmation number or PNR').fill('KD93TQ');
  await dialog.getByLabel('Ticketing limit').fill('Mar 2 2040');
  await button('Save changes').click();
  await expect(dialog.getByText('Add the time')).toBeVisible();
  await dialog.getByLabel('Time in Manila').fill('0030');
  await button('Save changes').click();
  await expect(page.getByText(/by Mar 02, 2040 00:30, Manila time/)).toBeVisible();
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Update line' }).click();
  await dialog.getByRole('radio', { name: 'Ticketed' }).check();
  await dialog.getByText('Ligaya Soriano').click();
  await dialog.getByLabel('Ticket number of Ligaya Soriano').fill('079-2409876543');
  await expectAccessible(page);
  await button('Save changes').click();
  await expect(page.getByRole('list', { name: 'Reservations' })).toContainText('079-2409876543');
  await expect(page.getByRole('link', { name: 'Update line' })).toBeHidden();
  await expect(page.getByRole('link', { name: 'Vouchers' })).toBeVisible();

  await page.setViewportSize(PHONE);
  await page.emulateMedia({ colorScheme: 'dark' });
  for (const name of ['Overview', 'Travellers']) {
    await page.getByRole('tab', { name }).click();
    await expectNoSidewaysScroll(page);
    await expectAccessible(page);
  }
  await expect(page.getByLabel('Passport is').first()).toHaveValue('embassy');

  await button('More actions').click();
  await page.getByRole('menuitem', { name: 'Edit', exact: true }).click();
  await dialog.getByLabel('Departs').fill('Jan 10 2040');
  await dialog.getByLabel('Returns').fill('Jan 14 2040');
  await button('Save changes').click();
  await expect(short).toBeHidden();

  await page.goto('/bookings?search=kd93tq&view=visas');
  await expect(page.getByText('Seoul in bloom')).toBeVisible();
});
