import { expect, expectAccessible, expectNoSidewaysScroll, PHONE, test } from './support/index.ts';

const DISPLAY = [
  ' 1 PR 102 Y 20JUN MNLLAX HK2  2200 2000',
  ' 2 PR 103 Y 28JUN LAXMNL HL2  2355 0530+2',
  ' 3 PR1845 Y 30JUN MNLTYO HK2  0900 1025',
].join('\n');

test('an agent pastes flights into a quote, and corrects them first', async ({ page, api, signInAs }) => {
  const client = await api.clients.create.mutate({ name: 'Pia Lumipad' });
  await signInAs('staff');
  await page.goto(`/quotes/new?clientId=${client.id}`);
  await page.getByRole('button', { name: 'Paste flights' }).click();
  const dialog = page.getByRole('dialog', { name: 'Paste flights' });
  await dialog.getByLabel('Display').fill(DISPLAY);
  const flights = dialog.getByRole('list', { name: 'Flights' }).getByRole('listitem');
  await expect(flights.first()).toContainText('13h');
  await expect(flights.last()).toContainText('+2 days');
  await expect(dialog).toContainText('No airport has the code TYO');
  await expectAccessible(page);

  await dialog.getByLabel('Display').fill(DISPLAY.replace('TYO', 'CEB'));
  await dialog.getByRole('button', { name: 'Leave out PR1845' }).click();
  // The airport's name arrives only after the field has the focus, and typing must still replace it.
  let answer: () => void;
  const focused = new Promise<void>((resolve) => (answer = resolve));
  await page.route(/trips\.airports/, (route) => focused.then(() => route.continue()));
  await dialog.getByRole('button', { name: 'Correct PR102' }).click();
  const to = dialog.getByRole('combobox', { name: 'To' });
  await to.focus();
  answer();
  await expect(to).toHaveValue(/^LAX/);
  await page.keyboard.type('sfo');
  await expect(to).toHaveValue('sfo');
  await page.getByRole('option', { name: /^SFO/ }).click();
  await dialog.getByLabel('Lands at').fill('0600');
  await dialog.getByRole('button', { name: 'Add 2 flights' }).click();
  await expect(dialog).toContainText('It would land before it takes off');
  await dialog.getByLabel('Lands at').fill('1930');
  await expect(flights.first()).toContainText('12h 30m');
  await page.setViewportSize(PHONE);
  await page.emulateMedia({ colorScheme: 'dark' });
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);

  await dialog.getByRole('button', { name: 'Add 2 flights' }).click();
  await expect(dialog).toBeHidden();
  const descriptions = page.getByLabel(/description/i).and(page.locator('input, textarea'));
  await expect(descriptions).toHaveCount(2);
  await expect(descriptions.first()).toHaveValue(
    /^PR102 Manila \(MNL\) to San Francisco \(SFO\), Jun 20, \d+ 22:00 to 19:30/,
  );
  await page.setViewportSize({ width: 1440, height: 900 });
  await expectAccessible(page);
});
