import { readFile } from 'node:fs/promises';
import { AGENCY, twoOptions } from '#tests/pdf/sample-sale.ts';
import { expect, expectAccessible, expectNoSidewaysScroll, PHONE, test } from './support/index.ts';

test.use({ ownApp: 'with-admin' });

test('a client compares two options on a phone and accepts one, until the link is revoked', async ({
  page,
  context,
  api,
  signInAs,
}) => {
  await api.settings.updateAgency.mutate(AGENCY);
  await api.clientLinks.updateSettings.mutate({ enabled: true, version: 1 });
  const { id: clientId } = await api.clients.create.mutate({ name: 'José Ibañez' });
  const quote = await api.quotes.create.mutate({ ...twoOptions(new Date().getFullYear() + 1), clientId });
  await signInAs('staff');
  await page.goto(`/quotes/${quote.id}`);
  await page.getByRole('button', { name: 'Copy link' }).click();
  await page.getByRole('button', { name: 'Make the link' }).click();
  const url = await page.getByRole('textbox', { name: 'Link', exact: true }).inputValue();
  await page.getByRole('alertdialog').getByRole('button', { name: 'Close' }).click();
  await expect(page.getByRole('link', { name: 'PDF' })).toHaveAttribute('href', `/pdf/quotes/${quote.id}`);
  await expect(page.getByRole('button', { name: 'Revoke' })).toBeVisible();
  await expectAccessible(page);

  await context.clearCookies();
  const scripts: string[] = [];
  page.on('request', (request) => scripts.push(request.url()));
  await page.goto(url);
  await expect(page.getByRole('region', { name: 'City hotel' })).toContainText('₱60,500.00');
  expect(scripts.join()).toContain('quote-link-page');
  expect(scripts.join()).not.toContain('staff-app');
  await expectAccessible(page);

  await page.setViewportSize(PHONE);
  await page.emulateMedia({ colorScheme: 'dark' });
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
  const downloading = page.waitForEvent('download');
  await page.getByRole('link', { name: 'Download PDF' }).click();
  const download = await downloading;
  expect(download.suggestedFilename()).toBe(`${quote.number}.pdf`);
  expect(await readFile(await download.path(), 'latin1')).toMatch(/^%PDF/);

  await page
    .getByRole('region', { name: 'Ryokan' })
    .getByRole('button', { name: 'Choose this option' })
    .click();
  await page.getByRole('button', { name: 'Yes, accept' }).click();
  await expect(page.getByText('You accepted “Ryokan” for ₱100,000.00')).toBeInViewport();
  await expect(page.getByText('GCash: 0917 555 0100')).toBeVisible();
  await expect(page.getByRole('button', { name: 'Choose this option' })).toHaveCount(0);
  expect(await api.quotes.get.query({ id: quote.id })).toMatchObject({
    status: 'accepted',
    total: 10_000_000,
  });

  await api.quoteLinks.revoke.mutate({ id: quote.id });
  await page.reload();
  await expect(page.getByRole('heading', { name: 'This link is not available' })).toBeVisible();
  await expect(page.locator('body')).not.toContainText(/Ibañez|Kyoto|Biyahe/);
});
