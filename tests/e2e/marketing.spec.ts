import { expect, expectAccessible, expectNoSidewaysScroll, PHONE } from './support/index.ts';
import { test } from './support/public-mail.ts';

test.use({ ownApp: 'with-admin' });

test('a manager writes, tests, schedules and sends a campaign, and reads its results', async ({
  page,
  signInAs,
  smtp,
}) => {
  const button = (name: string) => page.getByRole('button', { name, exact: true });
  const { api } = await signInAs('manager');
  const add = (name: string, email: string | null, source?: string) =>
    api.clients.create.mutate({ name, email, source, marketingConsent: 'opted_in' });
  const { id: clientId } = await add('Amalia Soriano', 'soriano@example.com', 'Facebook');
  await add('Paolo Soriano', 'soriano@example.com', 'Referral');
  await add('Dante Uy', null, 'Walk-in');
  await add('Benjie Tan', 'gone@example.com');
  await add('Carmela Diaz', 'carmela@example.com', 'Facebook');
  smtp.behave({ refuse: { 'gone@example.com': '550 No such mailbox' } });

  await page.goto('/marketing?tab=emails&subtab=campaigns');
  await button('Sending limits').click();
  await page.getByLabel('Campaign emails a minute').fill('2');
  await button('Save').click();
  await page.getByRole('link', { name: 'New campaign' }).click();
  await page.getByLabel('Name', { exact: true }).fill('Cebu seat sale');
  await page.getByLabel('Use a template').selectOption({ label: 'Starter' });
  await page.getByLabel('Subject').fill('Cebu is calling, {{client.first}}');
  await expect(page.getByRole('region', { name: 'Preview' })).toContainText('Cebu is calling, Carmela');
  await expect(page.getByText('Goes to 3 addresses')).toBeVisible();
  await page.getByText('Shares an address').click();
  await expect(page.getByRole('link', { name: 'Paolo Soriano' })).toBeVisible();
  await expectAccessible(page);
  await button('Send me a test').click();
  await expect.poll(() => smtp.inbox[0]?.subject).toBe('[Test] Cebu is calling, Carmela');

  await page.getByLabel('Subject').press('Enter');
  await button('Send…').click();
  await page.getByLabel('Later').check();
  await expectAccessible(page);
  await button('Schedule').click();
  await button('Back to draft').click();
  await button('Send…').click();
  await button('Send now').click();
  await expect(page.getByText('2 of 3 emails done')).toBeVisible({ timeout: 15_000 });
  await expect(page.getByRole('row', { name: /Benjie Tan/ })).toContainText('550 No such mailbox');
  await button('Pause').click();
  await expect(button('Resume')).toBeVisible();

  const lines = [{ description: 'Flights', quantity: '1', unitPrice: 4_200_000 }];
  const quote = await api.quotes.create.mutate({ clientId, title: 'Cebu', lines });
  await api.quotes.accept.mutate({ id: quote.id });
  await page.reload();
  await expect(page.getByRole('link', { name: /^Bookings/ })).toContainText('₱42,000.00');
  await expect(page.getByRole('row', { name: /Amalia/ })).toContainText('Quoted, Booked');
  await expectAccessible(page);
  await page.getByRole('link', { name: /^Left out/ }).click();
  await expect(page.getByText('2 clients', { exact: true })).toBeVisible();

  const wide = page.viewportSize()!;
  await page.setViewportSize(PHONE);
  await page.emulateMedia({ colorScheme: 'dark' });
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);

  await page.setViewportSize(wide);
  await page.emulateMedia({ colorScheme: 'light' });
  await page.getByRole('link', { name: 'Campaigns' }).click();
  await expect(page.getByRole('row', { name: /Cebu seat sale/ })).toContainText('1 of 3');
  await expectAccessible(page);
  await page.getByRole('tab', { name: 'Lead sources' }).click();
  await expect(page.getByRole('row', { name: /Facebook/ })).toContainText('50');
  await expectAccessible(page);
});
