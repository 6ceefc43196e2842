import { expect, expectAccessible, expectNoSidewaysScroll, PHONE, test } from './support/index.ts';

const lines = [{ description: 'Island tour', quantity: '1', unitPrice: 500_000 }];

test('an agent practises in test mode, cannot save a form across the switch, and clears up', async ({
  page,
  signInAs,
}) => {
  const { api } = await signInAs('staff');
  const { id: clientId } = await api.clients.create.mutate({ name: 'Perla Ensayo' });
  const real = await api.quotes.create.mutate({ clientId, title: 'Bohol for real', lines });
  const banner = page.getByRole('region', { name: 'Test mode' });
  const button = (name: string) => page.getByRole('button', { name, exact: true });

  await page.goto('/tools-settings?tab=settings&subtab=test-mode');
  await page.getByText('Work in test mode').click();
  await expect(banner).toContainText('Test mode is on');
  const practice = await api.quotes.create.mutate({ clientId, title: 'Bohol rehearsal', lines });
  await page.goto('/quotes');
  await expect(page.getByText(practice.number)).toBeVisible();
  await expect(page.getByText(real.number)).toHaveCount(0);
  await expectAccessible(page);

  await page.goto(`/quotes/${practice.id}`);
  const note = page.getByRole('textbox', { name: /note/i });
  await note.fill('Only practising');
  await api.testMode.set.mutate({ on: false });
  await note.press('Control+Enter');
  await expect(banner).toContainText('Test mode was turned off elsewhere');
  await expect(note).toHaveValue('Only practising');
  await page.setViewportSize(PHONE);
  await page.emulateMedia({ colorScheme: 'dark' });
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
  await button('Turn it back on').click();
  await expect(banner).toContainText('Test mode is on');
  await note.press('Control+Enter');
  await expect(note).toHaveValue('');

  await button('Clear test data').click();
  const question = page.getByRole('alertdialog');
  await expect(question).toContainText('This deletes 1 quote');
  await question.getByRole('button', { name: 'Clear test data' }).click();
  await expect(page).toHaveURL('/');
  await Promise.all([page.waitForEvent('load'), button('Turn off').click()]);
  await expect(page.getByRole('heading', { level: 1 })).toBeVisible();
  await expect(banner).toHaveCount(0);
  expect((await api.quotes.list.query({ clientId })).items).toMatchObject([{ id: real.id }]);
  expect((await api.testMode.counts.query()).quotes).toBe(0);
});
