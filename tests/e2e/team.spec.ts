import { ADMIN, expect, expectAccessible, expectNoSidewaysScroll, PHONE, test } from './support/index.ts';
import { signIn } from '#tests/servers/support/api.ts';

test('an admin changes someone’s roles, deactivates them with a handover, and brings them back', async ({
  page,
  app,
  api,
  signInAs,
}) => {
  const add = (firstName, lastName, role) =>
    api.users.create.mutate({
      firstName,
      lastName,
      roles: [role],
      email: `${lastName.length}.${role}@team.test`,
      password: ADMIN.password,
    });
  const leaver = await add('Niña', 'Paalam', 'staff');
  const heir = await add('Ben', 'Tagapagmana', 'staff');
  await add('Tess', 'Tagatuos', 'accountant');
  const { api: hers } = await signIn(app.url, { email: leaver.email, password: ADMIN.password });
  const { id: clientId } = await hers.clients.create.mutate({ name: 'Naiwan Cruz' });
  await hers.quotes.create.mutate({
    clientId,
    title: 'Bohol',
    lines: [{ description: 'Tour', quantity: '1', unitPrice: 500_000 }],
  });

  await signInAs('admin');
  await page.goto('/admin?tab=users');
  await expect(page.getByRole('row', { name: /Ben Tagapagmana/ })).toContainText('Never');
  await expectAccessible(page);
  await page.getByLabel('Search users').fill('nina paalam');
  await expect(page.getByText('1 user', { exact: true })).toBeVisible();
  await page.getByRole('link', { name: 'Niña Paalam' }).click();

  const dialog = page.getByRole('dialog');
  await page.getByRole('button', { name: 'Change roles' }).click();
  await dialog.getByText('Staff', { exact: true }).click();
  await dialog.getByRole('button', { name: 'Save roles' }).click();
  await expect(dialog).toContainText('Choose at least one role');
  await dialog.getByText('Bookkeeper').click();
  await dialog.getByText('Guest').click();
  await dialog.getByRole('button', { name: 'Save roles' }).click();
  await expect(page.getByText('Bookkeeper, Guest')).toBeVisible();
  await expect(page.getByRole('row', { name: /^Finance/ })).toContainText('View, Create, Edit');

  await page.getByRole('button', { name: 'More actions' }).click();
  await page.getByRole('menuitem', { name: 'Deactivate' }).click();
  await expect(dialog.getByRole('listitem')).toHaveText(['1 client', '1 open enquiry', '1 open quote']);
  await dialog.getByRole('button', { name: 'Deactivate' }).click();
  await expect(dialog).toContainText('Choose a colleague to take over.');
  await expectAccessible(page);
  await dialog.getByRole('combobox', { name: 'Hand them to' }).fill('Taga');
  await expect(page.getByRole('option')).toHaveText(['Ben Tagapagmana']);
  await page.getByRole('option').click();
  await dialog.getByRole('button', { name: 'Deactivate' }).click();
  await expect(page.getByText(/^Deactivated on/)).toBeVisible();
  await expect(hers.clients.list.query({})).rejects.toThrow('You are signed out');
  expect((await api.users.openWork.query({ id: heir.id })).counts).toEqual([
    '1 client',
    '1 open enquiry',
    '1 open quote',
  ]);

  await page.setViewportSize(PHONE);
  await expectNoSidewaysScroll(page);
  await page.getByRole('button', { name: 'Reactivate' }).click();
  await expect(page.getByText('Niña Paalam can sign in again')).toBeVisible();
});

test('the matrix implies View, and a second editor keeps both people’s changes', async ({
  page,
  api,
  signInAs,
}) => {
  const { version, roles } = await api.roles.matrix.query();
  const tick = (name: string) => page.getByRole('checkbox', { name, exact: true });
  try {
    await signInAs('admin');
    await page.goto('/admin?tab=roles');
    await tick('Guest: edit Clients').check();
    await expect(tick('Guest: view Clients')).toBeChecked();
    await expect(tick('Guest: edit Costs')).toHaveCount(0);
    await tick('Guest: view Dashboard').uncheck();
    await expectAccessible(page);

    await api.roles.saveMatrix.mutate({
      version,
      roles: { ...roles, guest: [...roles.guest, 'costs:view'] },
    });
    await page.getByRole('button', { name: 'Save permissions' }).click();
    await expect(page.getByText('Someone else changed this permission matrix')).toBeVisible();
    await expect(tick('Guest: view Costs')).toBeChecked();
    await page.getByRole('button', { name: 'Save over their version' }).click();
    await expect(page.getByText('Permissions saved')).toBeVisible();
    expect((await api.roles.matrix.query()).roles.guest).toEqual(['crm:view', 'crm:edit', 'costs:view']);

    await page.setViewportSize(PHONE);
    await page.getByRole('combobox', { name: 'Role' }).selectOption('guest');
    await expect(tick('Guest: edit Clients')).toBeChecked();
    await expectNoSidewaysScroll(page);

    await signInAs('guest');
    await page.goto('/');
    await expect(page, 'with no dashboard, home is the first section that is open').toHaveURL('/crm');
  } finally {
    await api.roles.saveMatrix.mutate({ version: (await api.roles.matrix.query()).version, roles });
  }
});

test('a developer meets no dead end under Admin', async ({ page, signInAs }) => {
  await signInAs('developer');
  await page.goto('/');
  const menu = page.getByRole('navigation', { name: 'Main' });
  await expect(menu).toContainText('Dashboard');
  await expect(menu).toContainText('Admin');
  await page.goto('/admin?tab=users');
  await expect(page.getByText('System health')).toBeVisible();
  await expect(page.getByRole('tab', { name: /Users|Audit log|Jobs/ })).toHaveCount(0);
  await expect(page.getByRole('link', { name: /Users|Queue|Last backup|set-up/ })).toHaveCount(0);
});
