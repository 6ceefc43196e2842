import { expect, expectAccessible, expectNoSidewaysScroll, PHONE, test } from './support/index.ts';

test('the tools give their answers, and a guest reads Help', async ({ page, api, signInAs }) => {
  await api.rates.set.mutate({ day: '2001-03-01', rates: { THB: '1.125' } });
  await signInAs('staff');
  await page.setViewportSize(PHONE);
  const field = (name: string) => page.getByRole('textbox', { name, exact: true });
  const open = (name: string) => page.getByRole('tab', { name }).click();
  const answer = page.getByRole('status', { name: 'Answer' });

  await page.goto('/tools-settings?tab=tools&subtab=converter');
  await field('Amount').fill('1,000.04');
  await field('Rate on').fill('Mar 5 2001');
  await page.getByLabel('From', { exact: true }).selectOption('THB');
  await expect(answer).toContainText('₱1,125.05');
  await expect(answer).toContainText('the agency’s rate of Mar 01, 2001');
  await field('Pesos for 1 THB').fill('2');
  await expect(answer).toContainText('₱2,000.08');
  await api.rates.remove.mutate({ day: '2001-03-01', currency: 'THB' });

  await open('Markup calculator');
  await field('Cost').fill('8000');
  await field('Margin').fill('20');
  await expect(field('Price')).toHaveValue('10,000.00');
  await expectAccessible(page);

  await open('Time zones');
  await page.getByRole('combobox', { name: 'Add a city' }).fill('osaka');
  await page.getByRole('option', { name: 'Osaka Asia/Tokyo' }).click();
  await field('Time to convert').fill('11.30 pm');
  await expect(page.getByRole('listitem').filter({ hasText: 'Osaka' })).toContainText('00:30Next day');
  await expectNoSidewaysScroll(page);

  await open('Passport check');
  await field('Passport ends').fill('Feb 28 2096');
  await field('Return from abroad').fill('Aug 31 2095');
  await expect(answer).toContainText('Too short for this trip');

  await open('Import and export');
  await expect(
    page.getByRole('group', { name: 'Clients' }).getByRole('link', { name: 'Import' }),
  ).toBeVisible();
  await expect(page.getByRole('heading', { name: 'Export a list' })).toHaveCount(0);

  await signInAs('guest');
  await page.goto('/help');
  await page.getByRole('searchbox', { name: 'Search help' }).fill('clocks skip');
  await page
    .getByRole('list', { name: 'Results' })
    .getByRole('link', { name: /^Tools/ })
    .click();
  await expect(page.getByRole('heading', { name: 'Time zones' })).toBeInViewport();
  await page.getByRole('link', { name: 'the quote editor' }).click();
  await expect(page).toHaveURL('/tools-settings?tab=settings&subtab=help&section=quotes');
  await expect(page.getByRole('heading', { name: 'Quotes', exact: true })).toBeInViewport();
  await page.goto('/tools');
  await expect(page).toHaveURL('/access-denied');
});
