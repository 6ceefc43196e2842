import { manilaDay } from '#shared/days.ts';
import { expect, expectAccessible, expectNoSidewaysScroll, PHONE, test } from './support/index.ts';

test.use({ ownApp: 'with-admin', viewport: { width: 1440, height: 900 } });

test('an agent finds who to call, tags and assigns them, and keeps a list', async ({
  page,
  api,
  signInAs,
}) => {
  const agent = await signInAs('staff');
  await api.users.create.mutate({
    email: 'dalisay@example.com',
    firstName: 'Dalisay',
    lastName: 'Cruz',
    password: 'correct horse battery',
    roles: ['staff'],
  });
  await api.clients.create.mutate({ name: 'Ramon Uy', email: 'ramon@example.com' });
  for (const [name, tags] of [
    ['Luz Abad', ['Japan']],
    ['María Muñoz', []],
  ]) {
    const { id } = await agent.api.clients.create.mutate({ name, tags, phone: '0917 555 0142' });
    await api.clients.setFollowUp.mutate({ id, date: manilaDay(new Date()), note: 'Ask about the visa' });
    await api.clients.logCall.mutate({ clientId: id });
  }

  await page.goto('/');
  await page.getByRole('link', { name: /2 follow-ups due/ }).click();
  await expect(page).toHaveURL(/list=follow_up_due&owner=me/);
  await page.goto('/clients?list=follow_up_due');
  const lists = page.getByRole('navigation', { name: 'Client lists' });
  const names = page.getByRole('table').getByRole('link');
  await expect(lists.getByRole('link', { name: 'Follow-up due 2' })).toHaveAttribute('aria-current', 'page');
  await expect(lists.getByRole('link', { name: /VIP|Overdue/ })).toHaveCount(0);
  await expect(names).toHaveText(['Luz Abad', 'María Muñoz']);
  await expectAccessible(page);

  async function bulk(action: string) {
    await page.getByRole('row').first().locator('label').click();
    await page.getByRole('group', { name: 'Bulk actions' }).getByRole('button', { name: action }).click();
  }
  const dialog = page.getByRole('dialog');
  const tagged = async () => (await api.clients.list.query({ tag: 'Japan' })).items.map(({ name }) => name);
  await bulk('Tag');
  await dialog.getByRole('textbox', { name: 'Tags' }).fill('Japan');
  await expectAccessible(page);
  await dialog.getByRole('button', { name: 'Apply' }).click();
  await expect(page.getByText('1 client tagged')).toBeVisible();
  await page.getByRole('button', { name: 'Undo' }).click();
  await expect.poll(tagged).toEqual(['Luz Abad']);

  await bulk('Assign');
  await dialog.getByRole('combobox', { name: 'New owner' }).fill('dali');
  await page.getByRole('option', { name: 'Dalisay Cruz' }).click();
  await dialog.getByRole('button', { name: 'Assign' }).click();
  await expect(page.getByText('2 clients assigned')).toBeVisible();
  await page.getByRole('button', { name: 'Owner' }).click();
  await page.getByRole('menuitemradio', { name: 'Dalisay Cruz' }).click();
  await expect(lists.getByRole('link', { name: 'All clients 2' })).toBeVisible();

  await page.goto('/clients?tag=Japan');
  await page.getByRole('button', { name: 'Save as a list' }).click();
  await dialog.getByLabel('Name').fill('Sakura');
  await page.keyboard.press('Enter');
  await lists.getByRole('link', { name: 'Lost 0' }).click();
  await expect(page.getByRole('heading', { name: 'Nobody is on this list' })).toBeVisible();
  await lists.getByRole('link', { name: 'Sakura' }).click();
  await expect(names).toHaveText(['Luz Abad']);
  await page.getByRole('button', { name: 'Change this list' }).click();
  await page.getByRole('menuitem', { name: 'Rename' }).click();
  await dialog.getByLabel('Name').fill('Cherry blossom');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { name: 'Cherry blossom' })).toBeVisible();
  await page.emulateMedia({ colorScheme: 'dark' });
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Change this list' }).click();
  await page.getByRole('menuitem', { name: 'Delete list' }).click();
  await expect(lists.getByRole('link', { name: 'Cherry blossom' })).toBeHidden();

  await page.setViewportSize(PHONE);
  await page.getByRole('button', { name: 'List: All clients' }).click();
  await expectAccessible(page);
  await page.getByRole('menuitemradio', { name: 'Follow-up due 2' }).click();
  await expect(page).toHaveURL(/list=follow_up_due/);
  await expect(page.getByRole('link', { name: /María Muñoz/ })).toContainText('Ask about the visa');
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
});

test('a manager lowers the VIP figure, and the client’s health follows', async ({ page, api, signInAs }) => {
  await signInAs('manager');
  const { id: clientId } = await api.clients.create.mutate({ name: 'Luz Abad' });
  await api.clients.logCall.mutate({ clientId });
  await api.payments.record.mutate({
    clientId,
    amount: 10_000_000,
    method: 'cash',
    idempotencyKey: clientId,
    allocations: [],
  });

  await page.goto('/tools-settings?tab=settings&subtab=clients');
  await page.getByLabel('Lifetime value of a VIP').fill('100,000');
  await page.keyboard.press('Enter');
  await expect(page.getByText('Changes saved')).toBeVisible();
  await expectAccessible(page);

  await page.goto('/clients?list=vip');
  await expect(page.getByRole('row', { name: /Luz Abad/ })).toContainText('50, At risk');
  await page.getByRole('link', { name: 'Luz Abad' }).click();
  await expect(page.getByText('50 of 100')).toBeVisible();
  await expect(page.getByRole('list', { name: 'Parts of the health score' })).toContainText('₱100,000.00');
  await expectAccessible(page);
});
