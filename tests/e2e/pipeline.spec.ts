import { readFile } from 'node:fs/promises';
import type { Page } from 'playwright/test';
import { expect, expectAccessible, expectNoSidewaysScroll, PHONE, test } from './support/index.ts';

test.use({ ownApp: 'with-admin' });

const column = (page: Page, name: string) => page.getByRole('group', { name, exact: true });
const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true });

test('an enquiry goes from the form across the board to a booking, and is exported', async ({
  page,
  api,
  signInAs,
}) => {
  const { id: clientId } = await api.clients.create.mutate({ name: 'Niña Peñaflor' });
  await api.enquiries.create.mutate({ clientId, destination: 'El Nido', budget: 4_000_000, adults: 4 });
  await signInAs('manager');
  await page.goto(`/clients/${clientId}?tab=enquiries`);
  await button(page, 'New enquiry').click();
  const fields = { Destination: 'Osaka', Departs: 'Apr 10 2099', Adults: '2', Budget: '180,000.50' };
  for (const [label, text] of Object.entries(fields))
    await page.getByRole('dialog').getByLabel(label).fill(text);
  await expectAccessible(page);
  await button(page, 'Create enquiry').click();
  await expect(page.getByRole('link', { name: 'Osaka' })).toBeVisible();

  await page.goto('/crm?tab=pipeline');
  const osaka = page.getByRole('link', { name: 'Osaka' });
  await expect(column(page, 'New lead')).toContainText('₱220,000.50');
  await osaka.dragTo(column(page, 'Contacted'));
  await expect(column(page, 'New lead')).not.toContainText('₱220,000.50');
  await expect(column(page, 'Contacted')).toContainText('Osaka');
  await expectAccessible(page);
  await button(page, 'Undo').click();
  await expect(column(page, 'New lead')).toContainText('₱220,000.50');
  await expect(column(page, 'Contacted')).not.toContainText('Osaka');

  await osaka.focus();
  for (const key of ['Space', 'ArrowRight', 'ArrowRight', 'Space']) await page.keyboard.press(key);
  await expect(column(page, 'Qualified').getByRole('link', { name: 'Osaka' })).toBeFocused();
  await expect(page.getByText('Osaka moved to Qualified')).toBeVisible();
  for (const key of ['Space', ...Array(6).fill('ArrowRight'), 'Space']) await page.keyboard.press(key);
  await page.getByLabel('Why was it lost?').fill('Found it cheaper');
  await button(page, 'Mark as lost').click();
  await expect(column(page, 'Lost')).toContainText('Found it cheaper');

  await osaka.click();
  await page.getByRole('link', { name: 'Write a quote' }).click();
  await expect(page.getByLabel('Destination')).toHaveValue('Osaka');
  await expect(page.getByLabel('Departs')).toHaveValue('Apr 10, 2099');
  await page.getByLabel('Description').fill('Five nights');
  await page.getByLabel('Price').fill('175,000');
  await expectAccessible(page);
  await button(page, 'Save quote').click();
  await button(page, 'Client said yes').click();
  await button(page, 'Make the booking').click();
  await expect(page).toHaveURL(/bookings/);

  await page.goto('/crm?tab=pipeline&search=osaka');
  await expect(column(page, 'Booked')).toContainText('₱175,000.00');
  const saved = page.waitForEvent('download');
  await button(page, 'Export').click();
  await page.getByRole('menuitem', { name: 'CSV' }).click();
  const [, ...rows] = (await readFile(await (await saved).path(), 'utf8')).trim().split('\r\n');
  expect(rows).toEqual([expect.stringMatching(/^Niña Peñaflor,Osaka,Booked,.*,180000.50,175000.00,/)]);

  await osaka.click();
  await expect(page.getByText('Enquiry about Osaka moved to Booked')).toBeVisible();
  await expectAccessible(page);
  await button(page, 'More actions').click();
  await page.getByRole('menuitem', { name: 'Move to trash' }).click();
  await expect(column(page, 'Booked')).not.toContainText('Osaka');
  await page.getByRole('status').filter({ hasText: 'trash' }).getByRole('button', { name: 'Undo' }).click();
  await expect(column(page, 'Booked')).toContainText('Osaka');
});

test('on a phone a card moves by its menu, and staff have no Export', async ({ page, api, signInAs }) => {
  const { id: clientId } = await api.clients.create.mutate({ name: 'Lito Abad' });
  for (let day = 1; day <= 21; day++)
    await api.enquiries.create.mutate({ clientId, destination: `Seoul ${day}`, budget: 100_000, adults: 2 });
  await signInAs('staff');
  await page.setViewportSize(PHONE);
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.goto('/crm?tab=pipeline');

  await expect(column(page, 'New lead').getByRole('listitem')).toHaveCount(20);
  await expect(column(page, 'New lead')).toContainText('₱21,000.00');
  await expect(button(page, 'Export')).toHaveCount(0);
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
  await button(page, 'Show more').click();
  await button(page, 'Move Seoul 1').click();
  await page.getByRole('menuitem', { name: 'Move to Negotiating' }).click();
  await expect(column(page, 'Negotiating')).toContainText('Seoul 1');
  await expect(column(page, 'New lead')).toContainText('₱20,000.00');
  await expectNoSidewaysScroll(page);
});
