import type { Page } from 'playwright/test';
import type { Api } from '#tests/servers/support/api.ts';
import { expect, expectAccessible, expectNoSidewaysScroll, PHONE, test } from './support/index.ts';

const dueDate = '2099-01-15';
const button = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).last();
const line = (page: Page, number: number) => page.getByRole('group', { name: `Line ${number}` });
const figure = (page: Page, name: string) => page.getByRole('group', { name });
const total = (page: Page, name: string) => page.locator(`dt:text-is("${name}") + dd`);

async function fillLine(page: Page, number: number, fields: Record<string, string>) {
  for (const [label, text] of Object.entries(fields)) await line(page, number).getByLabel(label).fill(text);
}

async function chooseFromMenu(page: Page, name: string) {
  await page.getByRole('button', { name: /More/ }).click();
  await page.getByRole('menuitem', { name }).click();
}

async function draftQuote(api: Api, name: string) {
  const client = await api.clients.create.mutate({ name });
  return api.quotes.create.mutate({
    clientId: client.id,
    title: 'El Nido island hopping',
    lines: [{ description: 'Resort, three nights', quantity: '2', unitPrice: 1_000_000, unitCost: 800_000 }],
  });
}

async function issuedInvoice(api: Api, clientId: string, unitPrice: number, pricing = {}) {
  const lines = [{ description: 'Visa assistance', quantity: '1', unitPrice }];
  const invoice = await api.invoices.create.mutate({ clientId, dueDate, lines, ...pricing });
  await api.invoices.issue.mutate({ id: invoice.id });
  return invoice;
}

test('lines round once each, in the editor and the list', async ({ page, api, signInAs }) => {
  const client = await api.clients.create.mutate({ name: 'Onse Ramos' });
  await signInAs('staff');
  await page.goto(`/quotes/new?clientId=${client.id}`);
  await page.getByLabel('Title').fill('Three half days');
  const halfDay = { Description: 'Guide', Qty: '1.5', Price: '1,234.55' };
  await fillLine(page, 1, halfDay);
  await expect(figure(page, 'Total')).toContainText('₱1,851.83');
  await button(page, 'More for this line').click();
  await fillLine(page, 1, { Discount: '100' });
  await expect(figure(page, 'Total')).toContainText('₱0.00');

  for (const number of [2, 3, 4]) {
    await button(page, 'Add line').click();
    await fillLine(page, number, halfDay);
  }
  await line(page, 1).getByRole('button', { name: 'Remove this line' }).click();
  await expect(figure(page, 'Total')).toContainText('₱5,555.49');
  await button(page, 'Save quote').click();
  await expect(total(page, 'Total')).toHaveText('₱5,555.49');
  await expect(page.getByRole('row', { name: /Guide.*₱1,851.83/ })).toHaveCount(3);
  await page.goto('/quotes?search=onse');
  await expect(page.getByRole('row', { name: /Three half days/ })).toContainText('₱5,555.49');
  await expectAccessible(page);
});

test('an invalid line is named beside its field, and nothing is lost', async ({ page, api, signInAs }) => {
  const quote = await draftQuote(api, 'Mali Santos');
  await signInAs('staff');
  await page.goto(`/quotes/${quote.id}/edit`);
  await button(page, 'Add line').click();
  await fillLine(page, 2, { Description: 'Boat', Qty: '1,5', Price: '12.345', 'Supplier cost': '10' });
  await button(page, 'More for this line').click();
  await fillLine(page, 2, { Discount: '120' });
  await line(page, 2).getByLabel('Cost currency').selectOption('JPY');
  await button(page, 'More for this line').click();
  await button(page, 'Save quote').click();

  const field = (label: string) => line(page, 2).getByLabel(label);
  await expect(field('Qty')).toHaveAccessibleDescription(/Enter a quantity/);
  await expect(field('Price')).toHaveAccessibleDescription(/Enter an amount/);
  await expect(field('Discount')).toHaveAccessibleDescription(/from 0 to 100/);
  await expect(field('Price')).toHaveValue('12.345');
  await expect(field('Supplier cost')).toHaveValue('10');
  await expectAccessible(page);

  await fillLine(page, 2, { Qty: '1', Price: '1,000', Discount: '10' });
  await button(page, 'Save quote').click();
  await expect(field('Pesos per JPY')).toHaveAccessibleDescription(/JPY/);
  await field('Pesos per JPY').fill('0.4');
  await expect(figure(page, 'Margin')).toContainText('₱4,896.00');
  await button(page, 'Save quote').click();
  await expect(total(page, 'Total')).toHaveText('₱20,900.00');
  await expect(total(page, 'Margin')).toHaveText('₱4,896.00');
});

test('an agent hands in a payment, an accountant verifies it, and her bell leads to the booking', async ({
  page,
  signInAs,
}) => {
  const agent = await signInAs('staff');
  const quote = await draftQuote(agent.api, 'Hiraya Lopez');
  const { bookingId } = await agent.api.quotes.accept.mutate({ id: quote.id });
  await page.goto(`/bookings/${bookingId}`);
  for (const name of [
    'Confirm',
    'Confirm booking',
    'Create invoice',
    'Create draft',
    'Issue',
    'Issue invoice',
  ]) {
    await button(page, name).click();
  }
  await button(page, 'Record payment').click();
  await page.getByLabel('Method').selectOption('Cash');
  await button(page, 'Hand in payment').click();
  await expect(page.getByText(/Waiting for finance to verify PAY-/)).toBeVisible();
  await expect(total(page, 'Balance')).toHaveText('₱20,000.00');
  await page.getByRole('table', { name: 'Payments' }).getByRole('link').click();
  await expect(page.getByText('until finance verifies it')).toBeVisible();
  await expect(button(page, 'Verify')).toBeHidden();
  const agentCookies = await page.context().cookies();

  await signInAs('accountant');
  await page.goto('/payments?status=awaiting_verification&search=hiraya');
  await page.getByRole('link', { name: /^PAY-/ }).click();
  await button(page, 'Verify').click();
  await button(page, 'Verify payment').click();
  await expect(page.getByText('Verified', { exact: true })).toBeVisible();

  await expect
    .poll(async () => (await agent.api.notifications.list.query({ search: 'Hiraya Lopez paid' })).total)
    .toBe(1);
  await page.context().addCookies(agentCookies);
  await page.goto('/');
  await page.getByRole('button', { name: /^Notifications, \d+ unread/ }).click();
  await page.getByRole('button', { name: /Hiraya Lopez paid ₱20,000.00/ }).click();
  await expect(page).toHaveURL(`/bookings/${bookingId}`);
  await expect(page.getByRole('link', { name: /^Balance/ })).toContainText('₱0.00');
});

test('a payment is spread oldest first, its surplus is credit, and a void reopens the invoices', async ({
  page,
  api,
  signInAs,
}) => {
  const client = await api.clients.create.mutate({ name: 'Sobra Villanueva' });
  const older = await issuedInvoice(api, client.id, 100_000);
  const newer = await issuedInvoice(api, client.id, 250_000);
  await signInAs('accountant');
  await page.goto('/payments?action=create');
  const form = page.getByRole('dialog');
  await form.getByRole('combobox', { name: 'Client' }).pressSequentially('sobra');
  await page.getByRole('option', { name: 'Sobra Villanueva' }).click();
  await expect(form.getByLabel('Amount')).toHaveValue('3,500.00');
  await form.getByLabel('Amount').fill('1,500');
  await expect(form.getByLabel(older.number)).toHaveValue('1,000.00');
  await expect(form.getByLabel(newer.number)).toHaveValue('500.00');
  await form.getByLabel(older.number).clear();
  await expect(form.getByText('₱1,000.00 will be kept as the client’s credit.')).toBeVisible();
  await form.getByLabel('Method').selectOption('Cheque');
  await expectAccessible(page);
  await button(page, 'Record payment').click();

  await page.getByRole('row', { name: /Sobra/ }).getByRole('link').click();
  await expect(total(page, 'Client’s credit')).toHaveText('₱1,000.00');
  expect(await api.invoices.get.query({ id: newer.id })).toMatchObject({ balance: 200_000 });
  await chooseFromMenu(page, 'Void');
  await page.getByLabel('Reason').fill('The cheque bounced');
  await button(page, 'Void payment').click();
  await expect(page.getByText('Voided: The cheque bounced')).toBeVisible();
  expect(await api.invoices.get.query({ id: newer.id })).toMatchObject({ balance: 250_000 });
});

test('a dollar invoice from scratch is paid in pesos at the day’s rate', async ({ page, api, signInAs }) => {
  const client = await api.clients.create.mutate({ name: 'Dolyar Tan' });
  await signInAs('accountant');
  await page.goto(`/invoices/new?clientId=${client.id}`);
  await page.getByLabel('Currency').selectOption('USD');
  await page.getByLabel('Pesos per USD').fill('58');
  await fillLine(page, 1, { Description: 'Cruise deposit', Price: '100' });
  for (const name of ['Create draft', 'Issue', 'Issue invoice']) await button(page, name).click();
  await button(page, 'Record payment').click();
  await expect(page.getByLabel('Amount')).toHaveValue('100.00');
  await page.getByLabel('Paid in').selectOption('PHP');
  await expect(page.getByLabel('Amount')).toHaveValue('5,800.00');
  await page.getByLabel('Pesos per USD').fill('58.25');
  await expect(page.getByLabel('Amount')).toHaveValue('5,825.00');
  await page.getByLabel('Method').selectOption('Maya');
  await expectAccessible(page);
  await button(page, 'Record payment').click();
  await expect(total(page, 'Balance')).toHaveText('USD 0.00');
  const { items } = await api.payments.list.query({ clientId: client.id });
  expect(items).toMatchObject([{ amount: 582_500, currency: 'PHP' }]);
});

test('a quote is declined, a post-dated payment rejected and its invoice voided', async ({
  page,
  api,
  signInAs,
}) => {
  const quote = await draftQuote(api, 'Ayaw Bautista');
  const invoice = await issuedInvoice(api, quote.clientId, 100_000);
  await signInAs('manager');
  await page.goto(`/quotes/${quote.id}`);
  await page.getByRole('textbox', { name: 'Note' }).fill('Found it cheaper');
  await button(page, 'Add note').click();
  await expect(page.getByRole('listitem').filter({ hasText: 'Found it cheaper' })).toBeVisible();
  await chooseFromMenu(page, 'Mark as declined');
  await button(page, 'Mark as declined').click();
  await expect(page.getByText('Declined', { exact: true })).toBeVisible();
  await page.goto(`/quotes/${quote.id}/edit`);
  await expect(page.getByText('Only a draft can be changed.')).toBeVisible();

  await page.goto(`/invoices/${invoice.id}`);
  await button(page, 'Record payment').click();
  await page.getByLabel('Method').selectOption('Cheque');
  await page.getByLabel('Date').fill(dueDate);
  await page.keyboard.press('Enter');
  await page.getByRole('table', { name: 'Payments' }).getByRole('link').click();
  await expect(page.getByText('That can be done from Jan 15, 2099.')).toBeVisible();
  await button(page, 'Reject').click();
  await page.getByLabel('Reason').fill('Cheque withdrawn');
  await button(page, 'Reject payment').click();
  await expect(page.getByText('Rejected: Cheque withdrawn')).toBeVisible();

  await page.goto(`/invoices/${invoice.id}`);
  await chooseFromMenu(page, 'Void');
  await page.getByLabel('Reason').fill('Trip called off');
  await button(page, 'Void invoice').click();
  await expect(page.getByText('Voided: Trip called off')).toBeVisible();
  await expect(total(page, 'Balance')).toHaveText('₱0.00');
});

test.describe('on a phone, in the dark', () => {
  test.use({ viewport: PHONE, colorScheme: 'dark' });

  test('every sale screen fits and passes axe', async ({ page, api, signInAs }) => {
    const draft = await draftQuote(api, 'Maria Concepcion Dimaculangan-Evangelista');
    const sold = await draftQuote(api, 'Telepono Garcia');
    const invoice = await api.invoices.createFromQuote.mutate({ quoteId: sold.id, dueDate });
    await api.invoices.issue.mutate({ id: invoice.id });
    const payment = await api.payments.record.mutate({
      clientId: sold.clientId,
      amount: 500_000,
      method: 'gcash',
      idempotencyKey: invoice.id,
      allocations: [{ invoiceId: invoice.id, amount: 500_000 }],
    });
    await signInAs('manager');

    async function expectFit(text: string) {
      await expect(page.getByText(text).last()).toBeVisible();
      await expect(page.getByRole('status', { name: 'Loading' })).toHaveCount(0);
      await expectNoSidewaysScroll(page);
      await expectAccessible(page);
    }

    for (const [path, text] of Object.entries({
      '/quotes': 'Telepono Garcia',
      '/bookings': 'Telepono Garcia',
      '/invoices': 'Telepono Garcia',
      '/payments': 'Telepono Garcia',
      '/invoices/new': 'Add line',
      [`/quotes/${draft.id}`]: 'Add note',
      [`/bookings/${invoice.booking?.id}?tab=money`]: payment.number,
      [`/payments/${payment.id}`]: 'Add note',
      [`/invoices/${invoice.id}`]: 'Add note',
    })) {
      await page.goto(path);
      await expectFit(text);
    }
    await button(page, 'Record payment').click();
    await expectFit('Goes to');
    await page.goto(`/quotes/${draft.id}/edit`);
    await button(page, 'More for this line').click();
    await expectFit('Cost currency');
  });
});
