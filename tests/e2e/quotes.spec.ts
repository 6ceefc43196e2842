import type { Page } from 'playwright/test';
import { expect, expectAccessible, expectNoSidewaysScroll, PHONE, test } from './support/index.ts';

const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).last();
const option = (page: Page, number: number) => page.getByRole('group', { name: `Option ${number}` });
const line = (page: Page, number: number, within = 1) =>
  option(page, within).getByRole('group', { name: `Line ${number}` });

async function enter(page: Page, ...texts: string[]) {
  for (const text of texts) {
    if (text) await page.keyboard.insertText(text);
    await page.keyboard.press('Enter');
  }
}

test('from an enquiry to two options by keyboard, then a new version and its booking', async ({
  page,
  api,
  signInAs,
}) => {
  const client = await api.clients.create.mutate({ name: 'Dalisay Mercado' });
  const trip = { destination: 'Siquijor', startDate: '2099-04-10', adults: 2, children: 1 };
  const enquiry = await api.enquiries.create.mutate({ clientId: client.id, ...trip });
  await api.packages.create.mutate({
    name: 'Siquijor escape',
    lines: [
      {
        description: 'Resort, three nights',
        quantity: '1',
        unitPrice: 2_000_000,
        childPrice: 1_000_000,
        unitCost: 1_600_000,
        childCost: 800_000,
      },
      { description: 'Ferry', quantity: '2', unitPrice: 50_000, unitCost: 40_000 },
    ],
  });
  await signInAs('staff');
  await page.goto(`/quotes/new?enquiryId=${enquiry.id}`);

  await test.step('a package, then free text priced by its markup', async () => {
    await line(page, 1).getByLabel('Description').fill('siquijor esc');
    await expect(page.getByRole('option', { name: /Siquijor escape/ })).toBeVisible();
    await page.keyboard.press('ArrowDown');
    await page.keyboard.press('Enter');
    await expect(line(page, 1).getByLabel('Qty')).toBeFocused();
    await expect(page.getByRole('group', { name: 'Total' })).toContainText('₱53,000.00');

    await line(page, 3).getByLabel('Markup').press('Tab');
    await enter(page, 'Private van', '', '', '4,000', '12.5');
    await expect(line(page, 4).getByLabel('Price')).toHaveValue('4,500.00');
    await enter(page, 'Dive guide');
    await page.keyboard.press('Alt+ArrowUp');
    await expect(line(page, 4).getByLabel('Qty')).toBeFocused();
    await expect(page.getByText('Saved, except line 4')).toBeVisible();
    const { items } = await api.quotes.list.query({ clientId: client.id });
    expect(items).toMatchObject([{ total: 5_750_000 }]);

    await enter(page, '', '2,500', '', '25');
    await expect(line(page, 4).getByLabel('Supplier cost')).toHaveValue('2,000.00');
  });

  await test.step('a second option and a deposit survive a reload', async () => {
    await button(page, 'Copy as another option').click();
    await page.getByLabel('Name of option 2').fill('Beachfront villa');
    await line(page, 1, 2).getByLabel('Markup').fill('50');
    await button(page, 'Deposit and balance').click();
    await page.getByLabel('Inclusions').fill('Daily breakfast\nIsland tour');
    await expect(page.getByText('Draft saved')).toBeVisible();
    await page.reload();
    await expect(option(page, 2).getByRole('group', { name: 'Total' })).toContainText('₱68,000.00');
    await expect(page.getByRole('group', { name: 'Deposit' })).toContainText('villa: ₱20,400.00');
    await expectAccessible(page);
    await page.keyboard.press('Control+Enter');
  });

  await test.step('send, revise and accept', async () => {
    await button(page, 'Mark as sent').click();
    await page.getByRole('alertdialog').getByRole('button', { name: 'Mark as sent' }).click();
    await button(page, 'Revise').click();
    await button(page, 'Start new version').click();
    await page.getByLabel('Title').fill('Siquijor in April');
    await button(page, 'Save quote').click();
    await expect(page.getByRole('link', { name: 'Version 1' })).toBeVisible();
    await expectAccessible(page);
    await page.getByRole('link', { name: 'Version 1' }).click();
    await expect(page.getByRole('heading', { name: 'Siquijor', exact: true })).toBeVisible();
    await page.getByRole('link', { name: 'Open version 2' }).click();
    await button(page, 'Client said yes').click();
    await page.getByRole('dialog').getByLabel('Option').selectOption('Beachfront villa · ₱68,000.00');
    await button(page, 'Make the booking').click();
    await expect(page).toHaveURL(/bookings/);
    await page.getByRole('tab', { name: 'Money' }).click();
    await expect(page.getByRole('row', { name: /Deposit/ })).toContainText('₱20,400.00');
  });
});

test.describe('on a phone, in the dark', () => {
  test.use({ viewport: PHONE, colorScheme: 'dark' });

  test('a draft keeps its typing through a failed save and a colleague’s', async ({
    page,
    api,
    signInAs,
  }) => {
    const { id: clientId } = await api.clients.create.mutate({ name: 'Sabay Lim' });
    const lines = [{ description: 'Firefly tour', quantity: '3', unitPrice: 100_000, unitCost: 80_000 }];
    const quote = { clientId, title: 'Donsol', adults: 2, children: 1, lines };
    const { id } = await api.quotes.create.mutate(quote);
    await signInAs('staff');
    await page.goto(`/quotes/${id}/edit`);

    await button(page, 'More for this line').click();
    await page.context().setOffline(true);
    await button(page, 'Add child price').click();
    await enter(page, '900');
    await expect(page.getByText('Not saved. Lakbay could not be reached')).toBeVisible();
    await page.context().setOffline(false);
    await button(page, 'Three equal parts').click();
    await expect(page.getByText('Draft saved')).toBeVisible();
    const { version, total } = await api.quotes.get.query({ id });
    expect(total).toBe(290_000);
    await expectNoSidewaysScroll(page);
    await expectAccessible(page);

    await api.quotes.update.mutate({ ...quote, id, version, terms: 'Theirs' });
    await page.getByLabel('Title').fill('Donsol weekend');
    await expect(page.getByText('Not saved. Someone else changed this quote')).toBeVisible();
    await button(page, 'Save quote').click();
    await button(page, 'Save over their version').click();
    await expect(page.getByRole('heading', { name: 'Donsol weekend' })).toBeVisible();
    expect(await api.quotes.get.query({ id })).toMatchObject({ terms: 'Theirs', total: 290_000 });
  });
});
