import { addDays, manilaDay } from '../../shared/days.ts';
import { expect, expectAccessible, expectNoSidewaysScroll, PHONE } from './support/index.ts';
import { test } from './support/public-mail.ts';

test.use({ ownApp: 'with-admin' });

test('a manager writes a greeting and sets a rule, and a client unsubscribes', async ({
  page,
  api,
  signInAs,
  smtp,
}) => {
  const soon = `-${addDays(manilaDay(new Date()), 5).slice(4)}`;
  await api.clients.create.mutate({
    name: 'Ben Uy',
    email: 'ben@example.com',
    birthday: soon,
    marketingConsent: 'opted_in',
  });
  // A campaign, unlike a rule, goes at any hour.
  const offer = { name: 'Sale', list: 'all', subject: 'Seat sale', body: 'Fares are down.' };
  const { id, version } = await api.campaigns.create.mutate(offer);
  await api.campaigns.send.mutate({ id, version });
  await signInAs('manager');

  await page.goto('/templates');
  await page.getByRole('group', { name: 'Birthday greeting' }).getByRole('link').click();
  await page.getByLabel('Subject').fill('A wonderful day to ');
  await page.getByLabel('Insert a field').selectOption('client.first');
  await expect(page.getByRole('region', { name: 'Preview' })).toContainText('A wonderful day to Ben');
  await page.getByText('Formatted (HTML)').click();
  await page.locator('.tiptap p').first().click();
  await page.getByRole('button', { name: 'Bold' }).click();
  await page.getByLabel('Insert a field').selectOption('client.name');
  await expect(page.getByRole('region', { name: 'Preview' }).locator('strong')).toHaveText('Ben Uy');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Save template' }).click();
  await expect(page.getByRole('button', { name: 'Delete Birthday greeting' })).toBeVisible();
  await expectAccessible(page);

  // Only now, since the app's own first run could greet her in the starter's words.
  const birthday = `-${manilaDay(new Date()).slice(4)}`;
  await api.clients.create.mutate({ name: 'Luz Abad', email: 'luz@example.com', birthday });
  await page.goto('/automation');
  await page.getByRole('button', { name: 'Run now' }).click();
  await expect(page.getByText(/Sent \d birthday emails/)).toBeVisible();
  await expect(page.getByText(/Created \d birthday calendar events/)).toBeVisible();
  await page.getByRole('group', { name: 'Follow up a quote' }).locator('label').click();
  await expect(page.getByRole('checkbox', { name: 'Follow up a quote' })).toBeChecked();
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Birthday greeting' }).click();
  await expect(page.getByRole('table', { name: 'Up next' })).toContainText('ben@example.com');
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Edit rule' }).click();
  await page.getByRole('radio', { name: 'Make a task' }).check();
  await page.getByRole('button', { name: 'Save' }).click();
  await expect(page.getByText('A task for the owner')).toBeVisible();

  await page.setViewportSize(PHONE);
  await page.emulateMedia({ colorScheme: 'dark' });
  for (const [path, text] of [
    ['/marketing/automations/birthday?tab=sent', 'A wonderful day to Luz'],
    ['/automation', 'Luz Abad'],
  ]) {
    await page.goto(path);
    await expect(page.getByText(text)).toBeVisible();
    await expectNoSidewaysScroll(page);
    await expectAccessible(page);
  }

  const link = () =>
    smtp.inbox.find(({ subject }) => subject === offer.subject)?.text?.match(/\/unsubscribe\/[\w-]+/)?.[0];
  await expect.poll(link, { timeout: 20_000 }).toBeTruthy();
  await page.context().clearCookies();
  await page.goto(link()!);
  await expect(page.getByText('ben@example.com')).toBeVisible();
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Unsubscribe' }).click();
  await expect(page.getByRole('heading', { name: 'You are unsubscribed' })).toBeVisible();
});
