import { expect, expectAccessible, expectNoSidewaysScroll, PHONE, test } from './support/index.ts';

test('the palette offers what a role may do, and opens the record that was typed', async ({
  page,
  api,
  signInAs,
}) => {
  const client = await api.clients.create.mutate({ name: 'Zenaida Quiñónez', email: 'zeny@example.com' });
  const lines = [{ description: 'Tour', quantity: '2', unitPrice: 2_425_000 }];
  const quote = await api.quotes.create.mutate({ clientId: client.id, title: 'Batanes for two', lines });
  await signInAs('staff');
  await page.goto('/');
  const opener = page.getByRole('button', { name: 'Search clients, bookings, quotes...' });
  const palette = page.getByRole('dialog', { name: 'Search' });
  await expect(opener).toBeVisible();

  await page.keyboard.press('ControlOrMeta+k');
  await page.keyboard.type('quinonez zen', { delay: 30 });
  await expect(palette.getByRole('combobox')).toHaveValue('quinonez zen');
  await expect(palette.getByRole('option')).toHaveText([
    /Zenaida Quiñónez/,
    /Batanes for two.*Qualified/,
    /Batanes for two.*₱48,500.00/,
  ]);
  await expectAccessible(page);
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(`/quotes/${quote.id}`);

  await page.setViewportSize(PHONE);
  await page.emulateMedia({ colorScheme: 'dark' });
  await opener.click();
  await expect(palette.getByRole('option', { name: 'Create Quote' })).toBeVisible();
  await expect(palette.getByRole('option', { name: 'Create Invoice' })).toHaveCount(0);
  await expectNoSidewaysScroll(page);
  await palette.getByRole('combobox').fill('no such thing');
  await expect(palette.getByRole('status')).toHaveText('No results found for “no such thing”');

  await page.route('**/trpc/search.global*', (route) => route.abort());
  await palette.getByRole('combobox').fill('zenaida');
  await expect(palette.getByRole('status')).toHaveText('Search failed. Please try again.');

  await palette.getByRole('combobox').clear();
  await palette.getByRole('option', { name: 'Add New Client' }).click();
  await expect(page.getByRole('dialog', { name: 'New client' })).toBeVisible();
});
