import { expect, expectAccessible, expectNoSidewaysScroll, PHONE, test } from './support/index.ts';

test.beforeEach(({ signInAs }) => signInAs('manager'));

test('an invalid field is named beside it, and nothing typed is lost', async ({ page }) => {
  await page.goto('/clients?action=create');
  const form = page.getByRole('dialog', { name: 'New client' });
  await form.getByLabel('Name').fill('Amihan <b>Reyes</b>');
  await form.getByLabel('Email').fill('amihan@');
  await form.getByLabel('Birthday').fill('Feb 30');
  await page.keyboard.press('Enter');
  await expect(form.getByLabel('Email')).toHaveAccessibleDescription('Invalid email address');
  await expect(form.getByLabel('Birthday')).toHaveAccessibleDescription(/Enter a real date/);
  await expect(form.getByLabel('Birthday')).toHaveValue('Feb 30');

  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Keep editing' }).click();
  await form.getByLabel('Email').fill('amihan@example.com');
  await form.getByLabel('Birthday').fill('29 feb');

  await page.context().setOffline(true);
  await form.getByRole('button', { name: 'Create client' }).click();
  await expect(form.getByRole('alert')).toContainText('could not be reached');
  await page.context().setOffline(false);
  await form.getByRole('button', { name: 'Create client' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Amihan <b>Reyes</b>');
  await expect(page.getByText('Feb 29', { exact: true })).toBeVisible();
});

test.describe('in Los Angeles', () => {
  // Wide enough for the list's Birthday column.
  test.use({ timezoneId: 'America/Los_Angeles', viewport: { width: 1920, height: 1080 } });

  test('a birthday saved twice stays May 01, 1990', async ({ page, api }) => {
    await page.goto('/clients?action=create');
    await page.getByRole('dialog').getByLabel('Name').fill('Mayo Uno');
    await page.getByRole('dialog').getByLabel('Birthday').fill('1990-05-01');
    await page.keyboard.press('Enter');

    for (const company of ['First save', 'Second save']) {
      await page.getByRole('button', { name: 'Edit' }).click();
      await expect(page.getByLabel('Birthday')).toHaveValue('May 01, 1990');
      await page.getByRole('textbox', { name: 'Company' }).fill(company);
      await page.keyboard.press('Enter');
      await expect(page.getByRole('dialog')).toBeHidden();
      await expect(page.getByRole('definition').filter({ hasText: company })).toBeVisible();
    }

    await page.goto('/clients?search=mayo+uno');
    await expect(page.getByRole('row', { name: /Mayo Uno/ })).toContainText('May 01, 1990');
    expect((await api.clients.list.query({ search: 'mayo uno' })).items).toMatchObject([
      { birthday: '1990-05-01' },
    ]);
  });
});

test('the second of two editors is told, keeps their typing, and undoes nothing unseen', async ({
  page,
  api,
}) => {
  const { id, version } = await api.clients.create.mutate({ name: 'Dalawa Cruz' });
  await page.goto(`/clients/${id}`);
  await page.getByRole('button', { name: 'Edit' }).click();
  const company = page.getByRole('textbox', { name: 'Company' });
  await company.fill('Mine');
  await api.clients.update.mutate({ id, version, company: 'Theirs', email: 'theirs@example.com' });

  await page.keyboard.press('Enter');
  await expect(page.getByText('They saved: Theirs')).toBeVisible();
  await expect(company).toHaveValue('Mine');
  await page.getByRole('button', { name: 'Save over their version' }).click();
  await expect(page.getByRole('dialog')).toBeHidden();
  expect(await api.clients.get.query({ id })).toMatchObject({ company: 'Mine', email: 'theirs@example.com' });
});

test('a note joins the timeline, and a half-written one is not lost by leaving', async ({ page, api }) => {
  const { id } = await api.clients.create.mutate({ name: 'Tala Santos' });
  await page.goto(`/clients/${id}`);
  await page.getByLabel('Note').fill('Prefers an aisle seat');
  await page.getByRole('link', { name: 'Dashboard', exact: true }).click();
  await page.getByRole('button', { name: 'Keep editing' }).click();
  await page.getByRole('button', { name: 'Add note' }).click();
  await expect(page.getByRole('list', { name: 'Timeline' })).toContainText('Prefers an aisle seat');
  await expect(page.getByLabel('Note')).toHaveValue('');
  await page.getByRole('link', { name: 'Dashboard', exact: true }).click();
  await expect(page).toHaveURL('/');
});

test('the list pages, sorts, filters and acts in bulk, and keeps its state in the URL', async ({
  page,
  api,
}) => {
  for (let number = 10; number < 62; number++) await api.clients.create.mutate({ name: `Barkada ${number}` });
  await page.goto('/clients');
  await page.getByRole('searchbox', { name: 'Search clients' }).fill('barkada');
  await expect(page.getByText('50 of 52 clients')).toBeVisible();
  await page.getByRole('button', { name: 'Show more' }).click();
  const names = page.getByRole('table').getByRole('link');
  await expect(names).toHaveCount(52);
  await page.getByRole('button', { name: 'Name' }).click();
  await expect(names.first()).toHaveText('Barkada 61');

  await page.keyboard.press('/');
  for (const key of ['ArrowDown', 'x', 'j', 'x']) await page.keyboard.press(key);
  await page.getByRole('button', { name: 'Mark hot' }).click();
  await expect(page.getByText('2 clients marked hot')).toBeVisible();
  await expect(page.getByRole('cell', { name: 'Hot', exact: true })).toHaveCount(2);
  await page.getByRole('button', { name: 'Undo' }).click();
  await expect(page.getByRole('cell', { name: 'Hot', exact: true })).toHaveCount(0);

  const desktop = page.viewportSize()!;
  await page.setViewportSize(PHONE);
  await page.getByRole('list', { name: 'clients' }).locator('label').last().click();
  await expect(page.getByRole('group', { name: 'Bulk actions' })).toContainText('1 selected');
  await expect(page.getByRole('banner').locator('[data-title]')).toHaveAttribute('data-title', 'Clients');
  await expectNoSidewaysScroll(page);
  await page.getByRole('button', { name: 'Clear selection' }).click();
  await page.setViewportSize(desktop);

  await page.getByRole('button', { name: 'Hotness' }).click();
  await page.getByRole('menuitemradio', { name: 'Hot', exact: true }).click();
  await expect(page).toHaveURL(/hotness=hot/);
  await page.reload();
  await expect(page.getByRole('heading', { name: 'No clients match' })).toBeVisible();
  await expect(page.getByRole('searchbox')).toHaveValue('barkada');
  await page.getByRole('button', { name: 'Clear search and filters' }).click();
  await expect(page.getByRole('searchbox')).toHaveValue('');
  await expect(names.first()).toBeVisible();
});

test('the picker finds a client, or makes one on the spot', async ({ page, api }) => {
  await api.clients.create.mutate({ name: 'Piliin Ramos' });
  await page.goto('/quotes/new');
  const picker = page.getByRole('combobox', { name: 'Client' });
  await picker.pressSequentially('piliin');
  await expect(page.getByRole('option', { name: 'Create “piliin”' })).toBeVisible();
  await page.keyboard.press('Enter');
  await expect(picker).toHaveValue('Piliin Ramos');

  await picker.fill('Bagong Dating');
  await page.getByRole('option', { name: 'Create “Bagong Dating”' }).click();
  await page.getByRole('button', { name: 'Create client' }).click();
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(picker).toHaveValue('Bagong Dating');
  await expect(page.locator('[aria-invalid=true]')).toHaveCount(0);
});

test('someone who may only view gets no control that changes a client', async ({ page, api, signInAs }) => {
  const { id } = await api.clients.create.mutate({ name: 'Tingin Lang' });
  await signInAs('accountant');
  await page.goto(`/clients/${id}`);
  await expect(page.getByRole('list', { name: 'Timeline' })).toBeVisible();
  await expect(page.getByRole('button', { name: /Edit|Add note/ })).toHaveCount(0);
  await page.goto('/clients?action=create');
  await expect(page.getByRole('table')).toBeVisible();
  await expect(page.getByText('New client')).toHaveCount(0);
  await expect(page.getByRole('checkbox')).toHaveCount(0);
});

for (const colorScheme of ['light', 'dark'] as const) {
  test(`client screens pass axe in the ${colorScheme} theme, and fit a phone`, async ({ page, api }) => {
    const { id } = await api.clients.create.mutate({
      name: 'Mahaba'.repeat(20),
      email: `${'long'.repeat(15)}@example.com`,
    });
    await page.emulateMedia({ colorScheme });
    for (const size of [{ width: 1440, height: 900 }, PHONE]) {
      await page.setViewportSize(size);
      for (const [path, ready] of [
        ['/clients?search=mahaba', page.getByRole('link', { name: /Mahaba/ }).first()],
        ['/clients?search=mahaba&action=create', page.getByRole('dialog')],
        [`/clients/${id}`, page.getByRole('list', { name: 'Timeline' })],
      ] as const) {
        await page.goto(path);
        await expect(ready).toBeVisible();
        await expectAccessible(page);
        await expectNoSidewaysScroll(page);
      }
    }
  });
}
