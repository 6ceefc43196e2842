import { makeQuote } from '#tests/support/sales.ts';
import { expect, expectAccessible, expectNoSidewaysScroll, PHONE, test } from './support/index.ts';

test.use({ ownApp: 'with-admin' });

test('a duplicate is warned of, merged, trashed, restored and erased', async ({ page, api, signInAs }) => {
  const email = 'maria@example.com';
  const kept = await api.clients.create.mutate({
    name: 'María Muñoz',
    email,
    phone: '0917 555 0142',
    tags: ['VIP'],
  });
  await api.clients.create.mutate({ name: 'Jose Muñoz', phone: '0917 555 0142' });
  await signInAs('admin');
  const choose = async (name: string) => {
    await page.getByRole('button', { name: 'More actions', exact: true }).click();
    await page.getByRole('menuitem', { name }).click();
  };

  await page.goto('/crm?tab=clients&action=create');
  const form = page.getByRole('dialog');
  await form.getByLabel('Name', { exact: true }).fill('Maria Munoz');
  await form.getByLabel('Email', { exact: true }).fill(email);
  await form.getByLabel('Phone').fill('0918 555 0143');
  await expect(form.getByRole('link', { name: 'María Muñoz' })).toHaveAttribute(
    'href',
    `/clients/${kept.id}`,
  );
  await expectAccessible(page);
  await form.getByRole('button', { name: 'Create client' }).click();
  await expect(page.getByRole('heading', { name: 'Maria Munoz' })).toBeVisible();
  const oldUrl = page.url();
  await makeQuote(api, { clientId: oldUrl.split('/').at(-1) });

  await page.goto('/clients/duplicates?tab=possible');
  await expect(page.getByRole('link', { name: 'Jose Muñoz' })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Not a duplicate' }).click();
  await expect(page.getByText('No possible duplicates')).toBeVisible();

  await page.goto(`/clients/${kept.id}`);
  await choose('Merge with a duplicate');
  await page.getByRole('combobox', { name: 'The duplicate' }).fill('0918');
  await page.getByRole('option', { name: /Maria Munoz/ }).click();
  await page.getByRole('button', { name: 'Compare' }).click();
  await page.getByRole('radiogroup', { name: 'Phone' }).getByText('+63 918 555 0143').click();
  await expectAccessible(page);
  await page.setViewportSize(PHONE);
  await page.emulateMedia({ colorScheme: 'dark' });
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Merge clients' }).click();
  await page.getByRole('button', { name: 'Merge', exact: true }).click();
  await expect(page.getByText('Phone: +639175550142')).toBeVisible();

  await page.goto(oldUrl);
  await expect(page).toHaveURL(`/clients/${kept.id}`);
  await choose('Move to trash');
  await page.getByRole('button', { name: 'Undo' }).click();
  await expect
    .poll(async () => (await api.clients.list.query({})).items.map(({ id }) => id))
    .toContain(kept.id);
  await expect(page.getByRole('link', { name: /María Muñoz/ })).toBeVisible();

  await api.clients.trash.mutate({ id: kept.id });
  await page.goto('/tools-settings?tab=tools&subtab=trash');
  await expect(page.getByRole('row', { name: /María Muñoz/ })).toBeVisible();
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Restore' }).click();
  await expect(page.getByText('No clients in the trash')).toBeVisible();

  await page.goto(`/clients/${kept.id}`);
  await choose('Erase');
  await expect(page.getByText('1 quote, 1 enquiry and 1 merged duplicate')).toBeVisible();
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Erase client' }).click();
  await page.getByRole('button', { name: 'Erase for good' }).click();
  await expect(page.getByRole('heading', { name: 'This client was erased' })).toBeVisible();
});
