import { csv } from '#tests/imports/files.ts';
import { expect, expectAccessible, expectNoSidewaysScroll, PHONE, test } from './support/index.ts';

test.use({ ownApp: 'with-admin' });

test('a price list is imported, a service edited and trashed, and a package built', async ({
  page,
  api,
  signInAs,
}) => {
  await api.suppliers.create.mutate({
    name: 'Sakura Inn',
    currency: 'JPY',
    contacts: [{ email: 'stay@example.com' }],
  });
  await signInAs('staff');
  await page.goto('/services');
  await page.getByRole('link', { name: 'Import' }).click();
  const buffer = csv(
    'Service;Supplier;Category;Net (USD);Price;Valid until',
    'Island hopping;Bacuit Boats;Beach;14,50;1.250;31/10/2099',
    'Ryokan night;Sakura Inn;Luxury;120;9.800;',
  );
  await page.getByLabel('Services file').setInputFiles({ name: 'rates.csv', buffer, mimeType: 'text/csv' });
  const start = page.getByRole('button', { name: 'Import 2 services' });
  await expect(start).toBeDisabled();
  await page.getByText('1250 (decimal comma)').click();
  await expect(page.getByRole('cell', { name: '₱1,250.00', exact: true })).toBeVisible();
  await start.click();
  await page.getByRole('link', { name: 'See services' }).click();
  await expect(page.getByRole('row', { name: /Ryokan night/ })).toContainText('₱9,800.00');
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Ryokan night' }).click();
  await page.getByRole('button', { name: 'Edit' }).click();
  await page.getByLabel('Cost currency').selectOption('JPY');
  await expect(page.getByLabel('Adult cost')).toHaveValue('120');
  await page.getByLabel('Adult cost').fill('18,000');
  await page.getByRole('button', { name: 'Save changes' }).click();
  await expect(page.getByRole('row', { name: /Adult/ })).toContainText('18,000');
  await page.getByRole('button', { name: 'More actions' }).click();
  await page.getByRole('menuitem', { name: 'Move to trash' }).click();
  await page.getByRole('button', { name: 'Undo' }).click();
  await expect.poll(async () => (await api.services.list.query({ search: 'Ryokan night' })).total).toBe(1);
  await expect(page.getByRole('link', { name: 'Ryokan night' })).toBeVisible();

  await page.setViewportSize(PHONE);
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.goto('/operations?tab=services&subtab=packages&action=create');
  await page.getByLabel('Name', { exact: true }).fill('Kyoto week');
  await page.getByLabel('Add from the catalogue').fill('ryokan');
  await expect(page.getByRole('button', { name: /Ryokan night/ })).toBeInViewport();
  await page.getByRole('button', { name: /Ryokan night/ }).click();
  await page.getByLabel('Quantity').fill('3');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Create package' }).click();
  await page.getByRole('link', { name: /Kyoto week/ }).click();
  await expect(page.getByText('₱29,400.00')).toBeVisible();
  await expectNoSidewaysScroll(page);

  await page.getByRole('link', { name: 'Sakura Inn' }).click();
  await page.getByRole('button', { name: 'Edit' }).click();
  await page.getByLabel('Commission rate').fill('7.5');
  await page.getByRole('button', { name: 'Save changes' }).click();
  await expect(page.getByText('7.5%')).toBeVisible();
});
