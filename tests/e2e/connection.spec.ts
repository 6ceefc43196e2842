import { makeClient, makeInvoice } from '#tests/support/sales.ts';
import { expect, expectAccessible, expectNoSidewaysScroll, PHONE, test } from './support/index.ts';

test('a lost connection keeps the form and says so, and saving again makes nothing twice', async ({
  page,
  context,
  signInAs,
}) => {
  const { api } = await signInAs('manager');
  const dialog = page.getByRole('dialog');
  const save = (name: string) => dialog.getByRole('button', { name }).click();
  const loseAnswerTo = (call: string) =>
    page.route(`**/trpc/${call}`, (route) => route.fetch().then(() => route.abort()), { times: 1 });

  await test.step('the server makes the client, and its answer is lost', async () => {
    await page.goto('/clients?action=create');
    await dialog.getByLabel('Name').fill('Dalisay Putol');
    await loseAnswerTo('clients.create');
    await save('Create client');
    await expect(dialog.getByRole('alert')).toContainText('could not be reached');
    const found = async () => (await api.clients.list.query({ search: 'Dalisay Putol' })).total;
    expect(await found()).toBe(1);
    await save('Create client');
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Dalisay Putol');
    expect(await found()).toBe(1);
  });

  await test.step('a payment is tried offline, then loses its answer, then goes through', async () => {
    const invoice = await makeInvoice(api, { clientId: (await makeClient(api, 'Ligaya Putol')).id });
    await page.goto(`/invoices/${invoice.id}`);
    await page.getByRole('button', { name: 'Record payment' }).click();
    await expect(dialog.getByLabel('Amount')).toHaveValue('100,000.00');
    await dialog.getByLabel('Amount').fill('30,000');
    await dialog.getByLabel('Method').selectOption('Cash');

    await context.setOffline(true);
    await save('Record payment');
    await expect(dialog.getByRole('alert')).toContainText('could not be reached');
    await expect(dialog.getByLabel('Amount')).toHaveValue('30,000.00');
    await expectAccessible(page);

    // The question's own code cannot be fetched either, so the browser asks it.
    const asked = page.waitForEvent('dialog').then((box) => box.dismiss().then(() => box.message()));
    await dialog.getByRole('button', { name: 'Cancel' }).click();
    expect(await asked).toContain('Discard your changes?');

    await context.setOffline(false);
    await loseAnswerTo('payments.record');
    const lost = page.waitForEvent('requestfailed', (request) => request.url().endsWith('payments.record'));
    await save('Record payment');
    await lost;
    await expect(dialog.getByRole('alert')).toContainText('could not be reached');
    await save('Record payment');
    await expect(dialog).toBeHidden();
    await expect(page.locator('dt:text-is("Balance") + dd')).toHaveText('₱70,000.00');
  });

  await test.step('a screen that was never fetched says so, and loads once the connection is back', async () => {
    await context.setOffline(true);
    await page.getByRole('navigation').getByRole('link', { name: 'Operations' }).click();
    await expect(page.getByText('This did not load')).toBeVisible();
    await expectAccessible(page);
    await page.setViewportSize(PHONE);
    await page.emulateMedia({ colorScheme: 'dark' });
    await page.getByRole('button', { name: /^Search clients/ }).click();
    await expect(page.getByText('That did not open')).toBeVisible();
    await expectNoSidewaysScroll(page);
    await context.setOffline(false);
    const reloaded = page.waitForEvent('load');
    await page.getByRole('button', { name: 'Try again' }).click();
    await reloaded;
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Operations');
    await expect(page.getByText('This did not load')).toBeHidden();
  });
});
