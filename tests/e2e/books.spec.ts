import { addDays, manilaDay, startOfMonth } from '#shared/days.ts';
import { booksLink } from '#shared/features/cash.ts';
import { monthName } from '#shared/features/closing.ts';
import { expect, expectAccessible, expectNoSidewaysScroll, PHONE, test } from './support/index.ts';

test.use({ ownApp: 'with-admin' });

test('an accountant puts in capital, pays the rent, moves cash, keeps a rate and closes the month', async ({
  page,
  signInAs,
}) => {
  const lastMonth = startOfMonth(manilaDay(new Date()), -1);
  const dialog = page.getByRole('dialog');
  const fill = (name: string, value: string) =>
    dialog.getByRole('textbox', { name, exact: true }).fill(value);
  const choose = (name: string, label: string) =>
    dialog.getByRole('combobox', { name, exact: true }).selectOption({ label });
  async function submit(name: string) {
    await dialog.getByRole('button', { name }).click();
    await expect(dialog).toBeHidden();
  }
  await signInAs('accountant');

  await page.goto(`${booksLink('manual-entries')}&action=create`);
  await fill('Description', 'Capital from the owner');
  await fill('Date', lastMonth);
  await choose('Account 1', 'Bank');
  await fill('Debit 1', '200,000');
  await choose('Account 2', 'Owner’s equity');
  await fill('Credit 2', '20,000');
  await dialog.getByRole('button', { name: 'Post entry' }).click();
  await expect(dialog.getByRole('alert')).toContainText('must equal credits of ₱20,000.00');
  await expectAccessible(page);
  await fill('Credit 2', '200,000');
  await submit('Post entry');

  await page.getByRole('tab', { name: 'Expenses' }).click();
  await page.getByRole('button', { name: 'Record expense' }).click();
  await fill('Paid to', 'Ayala Lofts');
  await choose('Category', 'Rent');
  await fill('Amount', '25,000');
  await choose('Paid from', 'Bank');
  await fill('Date', addDays(lastMonth, 4));
  await dialog
    .locator('input[type=file]')
    .setInputFiles({ name: 'rent.pdf', mimeType: 'application/pdf', buffer: Buffer.from('%PDF-1.4 rent') });
  await submit('Record expense');
  await page.getByRole('link', { name: /^EXP-/ }).click();
  await expect(page.getByRole('link', { name: 'Open receipt' })).toBeVisible();

  await page.getByRole('link', { name: 'Bank', exact: true }).click();
  await page.getByRole('button', { name: 'Transfer' }).click();
  await choose('To', 'Cash on hand');
  await fill('Amount', '5,000');
  await fill('Fee', '18');
  await submit('Record transfer');
  await expect(page.getByRole('row', { name: /Bank to Cash on hand/ })).toContainText('₱169,982.00');
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Accounts' }).click();
  await page.getByRole('button', { name: 'New account' }).click();
  await fill('Name', 'BPI savings');
  await dialog.getByText('Cheque').click();
  await submit('Save');
  await expect(page.getByRole('link', { name: /BPI savings/ })).toContainText('Cheque');
  await expectAccessible(page);

  await page.getByRole('tab', { name: 'Rates' }).click();
  await page.getByRole('button', { name: 'Enter rates' }).click();
  await fill('USD', '58.25');
  await submit('Save rates');
  await expect(page.getByRole('row', { name: /US Dollar/ })).toContainText('58.25');
  await expectAccessible(page);

  await page.getByRole('tab', { name: 'Month end' }).click();
  await page.getByRole('textbox', { name: 'Bank statement balance' }).fill('174,950');
  await page.getByRole('button', { name: `Close ${monthName(lastMonth)}` }).click();
  await expect(page.getByText('Bank ₱50.00 off its statement')).toBeVisible();
  await expectAccessible(page);
  await page.setViewportSize(PHONE);
  await page.emulateMedia({ colorScheme: 'dark' });
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
  await page.getByRole('button', { name: 'Bank matches' }).click();
  await page.getByRole('button', { name: `Close ${monthName(lastMonth)}` }).click();
  await expect(page.getByText(`${monthName(lastMonth)} is closed`)).toBeVisible();

  await page.getByRole('link', { name: 'Bank', exact: true }).click();
  await expect(page.getByRole('row', { name: /Ayala Lofts/ })).toContainText('₱175,000.00');
  await expectNoSidewaysScroll(page);
  await expectAccessible(page);
});
