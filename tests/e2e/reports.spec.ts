import { randomUUID } from 'node:crypto';
import { addDays, manilaDay } from '#shared/days.ts';
import { bill, line } from '#tests/reports/agency.ts';
import { makeBooking, payment, pesos } from '#tests/support/sales.ts';
import { expect, expectAccessible, expectNoSidewaysScroll, PHONE, test } from './support/index.ts';

test('an accountant reads a report, opens its records, exports them and changes the period', async ({
  page,
  api,
  signInAs,
}) => {
  const destination = `Siargao ${randomUUID().slice(0, 4)}`;
  const today = manilaDay(new Date());
  const booking = await makeBooking(api, { destination, lines: [line(1_250_000, 1_100_000)] });
  const invoice = await bill(api, booking.id, addDays(today, 7));
  await api.payments.record.mutate(payment(invoice, pesos(400_000)));
  await bill(
    api,
    (await makeBooking(api, { destination: 'Hokkaido', lines: [line(480_000, 410_000)] })).id,
    today,
  );

  await signInAs('accountant');
  await page.goto('/reports');
  await expect(page.getByRole('link', { name: /^Trial balance/ })).toBeVisible();
  await expectAccessible(page);

  await page.getByRole('link', { name: /^Sales by destination/ }).click();
  const chart = page.getByRole('img', {
    name: `${destination}: Sales ₱1,250,000.00, Net commission ₱150,000.00`,
  });
  await expect(chart.locator('canvas')).toBeVisible();
  await expectAccessible(page);

  await page.getByRole('link', { name: destination }).click();
  await expect(page.getByRole('heading', { name: destination })).toBeVisible();
  await expect(page.getByRole('link', { name: booking.number })).toHaveAttribute(
    'href',
    `/bookings/${booking.id}`,
  );
  await expect(page.getByRole('row', { name: /^1 record/ })).toContainText('₱150,000.00');
  const downloading = page.waitForEvent('download');
  await page.getByRole('button', { name: 'Export' }).click();
  await page.getByRole('menuitem', { name: /Excel/ }).click();
  expect((await downloading).suggestedFilename()).toMatch(/^sales-by-destination-records-.*\.xlsx$/);

  await page.getByRole('button', { name: /^Jan 01/ }).click();
  await page.getByRole('menuitem', { name: 'Another period…' }).click();
  await page.getByLabel('First day').fill('Feb 1 2020');
  await page.getByLabel('Last day').fill('Feb 29 2020');
  await page.getByRole('button', { name: 'Show' }).click();
  await expect(page).toHaveURL(/from=2020-02-01&to=2020-02-29/);
  await expect(page.getByText('Nothing to report')).toBeVisible();

  await page.goto('/reports/cash-flow');
  await expect(page.locator('canvas')).toBeVisible();
  await expectAccessible(page);

  await page.setViewportSize(PHONE);
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.goto('/reports/trial-balance');
  await expect(page.locator('canvas')).toBeVisible();
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Receivable from clients' }).click();
  await expect(page.getByRole('region', { name: 'Records' })).toBeVisible();
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
});
