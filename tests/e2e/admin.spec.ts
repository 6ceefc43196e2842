import { expect, expectAccessible, expectNoSidewaysScroll, PHONE, test } from './support/index.ts';

test('an admin reads the overview, traces a change in the audit log, and finds an integration', async ({
  page,
  signInAs,
}) => {
  const { api, user } = await signInAs('admin');
  const name = `Luz Abad ${crypto.randomUUID().slice(0, 8)}`;
  const { id, version } = await api.clients.create.mutate({ name, company: 'Abad Trading' });
  await api.clients.update.mutate({ id, version, company: 'Abad Tours', birthday: '1990-05-01' });

  await page.goto('/admin');
  await expect(page.getByRole('list', { name: 'Health checks' })).toContainText('A worker is runningPasses');
  await expect(page.getByRole('region', { name: 'Trip planner' })).toContainText('Active');
  await expectAccessible(page);

  await page.goto(`/admin?tab=audit-log&person=${user.id}`);
  await expect(page.getByRole('row', { name: /Client changed/ })).toContainText('Abad Trading → Abad Tours');
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Client changed' }).click();
  await expect(page.getByRole('heading', { name: 'What changed' })).toBeVisible();
  await expect(page.getByRole('row', { name: /Birthday/ })).toContainText('May 01, 1990');
  await expect(page.getByRole('link', { name })).toHaveAttribute('href', `/clients/${id}`);
  await page.getByRole('link', { name: 'This record’s history' }).click();
  await expect(page.getByRole('button', { name: `Record: ${name}` })).toBeVisible();
  await expect(page.getByRole('link', { name: 'Client created' })).toHaveCount(1);

  await page.getByRole('button', { name: 'Choose dates' }).click();
  await page.getByRole('textbox', { name: 'To' }).fill('Jan 5 2020');
  await page.getByRole('button', { name: 'Show', exact: true }).click();
  await expect(page.getByText('No entries match')).toBeVisible();
  await page.getByRole('button', { name: 'Remove filter: Dates to Jan 05, 2020' }).click();
  await expect(page.getByRole('link', { name: 'Client created' })).toBeVisible();

  await page.setViewportSize(PHONE);
  await page.emulateMedia({ colorScheme: 'dark' });
  await page.goto('/tools-settings?tab=settings&subtab=integrations');
  await expect(page.getByRole('group', { name: 'File storage' })).toContainText('Working');
  await expectAccessible(page);
  await expectNoSidewaysScroll(page);
  await page.getByRole('group', { name: 'Telegram' }).getByRole('link').click();
  await expect(page).toHaveURL(/subtab=notifications&channel=telegram/);
});
