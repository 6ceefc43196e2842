import { randomUUID } from 'node:crypto';
import { addDays, manilaDay } from '#shared/days.ts';
import { monthName } from '#shared/features/closing.ts';
import { periodAround, reportLink } from '#shared/features/reports.ts';
import type { Api } from '#tests/servers/support/api.ts';
import { expect, expectAccessible, expectNoSidewaysScroll, PHONE, test } from './support/index.ts';

test.use({ ownApp: 'with-admin' });

const today = manilaDay(new Date());
const lastMonth = periodAround(today, 'month', -1);
const dayOf = (number: number) => addDays(lastMonth.from, number - 1);
const once = () => ({ idempotencyKey: randomUUID() });

/** Every report for last month, with the records behind it. */
async function everyReport(api: Api) {
  const reports = await api.reports.list.query();
  return Promise.all(
    reports.map(async ({ id }) => [
      await api.reports.run.query({ id, ...lastMonth }),
      await api.reports.records.query({ id, ...lastMonth }),
    ]),
  );
}

test('an accountant verifies a payment, refunds part, pays the supplier and closes the month, which then never changes', async ({
  page,
  api,
  signInAs,
}) => {
  const button = (name: string) => page.getByRole('button', { name, exact: true }).last();
  const link = (name: string | RegExp) => page.getByRole('main').getByRole('link', { name }).first();
  const dialog = page.getByRole('dialog');
  const goHome = () => page.getByRole('link', { name: 'Dashboard', exact: true }).click();

  const agent = (await signInAs('staff')).api;
  const { id: clientId } = await agent.clients.create.mutate({ name: 'Amihan Reyes' });
  const { id: supplierId } = await api.suppliers.create.mutate({ name: 'Habagat Tours' });
  const { id: quoteId } = await agent.quotes.create.mutate({
    clientId,
    title: 'Kyoto in spring',
    startDate: addDays(today, 3),
    lines: [
      { description: 'Kyoto tour', quantity: '2', unitPrice: 5_000_000, unitCost: 4_400_000, supplierId },
    ],
  });
  const { bookingId } = await agent.quotes.accept.mutate({ id: quoteId });
  const deposit = { clientId, bookingId, method: 'bank_transfer' } as const;
  await agent.payments.record.mutate({ ...deposit, amount: 6_000_000, date: dayOf(10), ...once() });
  const accountant = (await signInAs('accountant')).api;

  await test.step('verify the deposit that the agent handed in', async () => {
    await page.goto('/');
    await link(/^1 payment to verify/).click();
    await link(/^PAY-/).click();
    await button('Verify').click();
    await button('Verify payment').click();
    await expect(page.getByText('Verified', { exact: true })).toBeVisible();
  });

  await test.step('refund part of it', async () => {
    await button('Refund').click();
    await dialog.getByLabel('Amount').fill('5,000');
    await dialog.getByLabel('Date').fill(dayOf(15));
    await dialog.getByLabel('Reason').fill('Sent too much');
    await button('Record refund').click();
    await expect(page.getByRole('row', { name: /Sent too much.*₱5,000.00/ })).toBeVisible();
    await expectAccessible(page);
  });

  await test.step('pay the supplier', async () => {
    await goHome();
    await link(/^1 supplier payment due/).click();
    await expect(page.getByText('Total ₱88,000.00')).toBeVisible();
    await link('Habagat Tours').click();
    await button('Pay supplier').click();
    await dialog.getByLabel(/^Kyoto tour/).fill('40,000');
    await dialog.getByLabel('Date').fill(dayOf(20));
    await button('Record payment').click();
    await expect(page.locator('dt:text-is("You owe") + dd')).toHaveText('₱48,000.00');
    await expectAccessible(page);
  });

  await test.step('close the month', async () => {
    await goHome();
    await link(/^Close /).click();
    await page.getByLabel(/statement balance/).fill('15,000');
    await expect(page.getByText('Every account agrees with its statement')).toBeVisible();
    await button(`Close ${monthName(lastMonth.from)}`).click();
    await expect(page.getByText(`${monthName(lastMonth.from)} is closed`)).toBeVisible();
    await expectAccessible(page);
  });

  const cashFlow = async () => {
    await page.goto(reportLink('cash-flow', lastMonth));
    await expect(page.getByRole('row', { name: /₱55,000.00.*₱40,000.00.*₱15,000.00/ }).first()).toBeVisible();
    return page.getByRole('main').textContent();
  };
  const [shown, closed] = [await cashFlow(), await everyReport(accountant)];

  await test.step('act again, backdated: it all lands in this month', async () => {
    const {
      items: [supplierPayment],
    } = await accountant.supplierPayments.list.query();
    const {
      items: [first],
    } = await accountant.payments.list.query();
    await accountant.supplierPayments.void.mutate({
      id: supplierPayment!.id,
      reason: 'Sent back by the bank',
    });
    await accountant.payments.record.mutate({ ...deposit, amount: 2_000_000, date: dayOf(25), ...once() });
    await accountant.payments.refund.mutate({
      paymentId: first!.id,
      amount: 100_000,
      reason: 'Late',
      date: dayOf(26),
      ...once(),
    });
    const { id } = await accountant.invoices.createFromBooking.mutate({
      bookingId,
      dueDate: addDays(today, 2),
    });
    await accountant.invoices.issue.mutate({ id });

    expect(await everyReport(accountant)).toEqual(closed);
    expect(await cashFlow()).toBe(shown);
  });

  await test.step('the dashboard’s figures open records that add up to them', async () => {
    for (const [label, amount] of Object.entries({
      Sales: '₱100,000.00',
      'Net commission': '₱12,000.00',
      'Cash received': '₱19,000.00',
      'Owed by clients': '₱26,000.00',
    })) {
      await goHome();
      await link(new RegExp(`^${label} ${amount}`)).click();
      await expect(page.getByRole('row', { name: /\d records?/ })).toContainText(amount);
    }
    await goHome();
    await expect(link(/^Leaving soon 1 booking/)).toBeVisible();
    await expect(link(/^Close /)).toBeHidden();
    await expectAccessible(page);
  });

  await test.step('an admin on a phone dismisses the checklist', async () => {
    await signInAs('admin');
    await page.setViewportSize(PHONE);
    await page.emulateMedia({ colorScheme: 'dark' });
    await page.goto('/');
    await expect(page.getByText('3 of 6 done')).toBeVisible();
    await expectNoSidewaysScroll(page);
    await expectAccessible(page);
    await button('Dismiss').click();
    await expect(page.getByText('Set up your agency')).toBeHidden();
  });
});
