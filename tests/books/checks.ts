import { expect } from 'vitest';
import { journalFigures } from '#server/features/books/figures.ts';
import type { Day } from '#shared/days.ts';
import { trialBalance } from '#tests/support/sales.ts';
import { expectBillingToAgree } from './billing.ts';
import { balance, centavos, netPrice, total } from './model.ts';
import type { Play } from './play.ts';

/** Foreign amounts become pesos part by part, and each part may round by half a centavo. */
function expectNear(what: string, actual: number, wanted: number, centavosOut: number) {
  if (Math.abs(actual - wanted) > centavosOut) expect(actual, what).toBe(wanted);
}

/** Invoices, payments and supplier lines agree with the model, and the journal with them. */
export async function checkRecords({ app, model }: Play) {
  const { db } = app;
  await expectBillingToAgree(db);
  const [lines, invoices, payments, saleLines, changes] = await Promise.all([
    db.journalLine.findMany(),
    db.invoice.findMany(),
    db.payment.findMany(),
    db.saleLine.findMany(),
    db.saleChange.findMany(),
  ]);
  const debits = (where: (line: (typeof lines)[number]) => unknown) =>
    total(lines.filter(where), ({ amount }) => Number(amount));

  for (const id of new Set(lines.map(({ entryId }) => entryId)))
    expect(debits(({ entryId }) => entryId === id)).toBe(0);
  expect(
    debits(({ account }) => account === 'cash'),
    'cash',
  ).toBe(model.cash);
  expect(
    debits(({ account }) => account === 'receivable'),
    'receivables',
  ).toBe(total(invoices, (each) => Number(each.baseBalance)));

  for (const invoice of invoices) {
    const sale = model.invoiced.find((each) => each.invoice!.id === invoice.id);
    const owed = sale ? balance(sale) : 0;
    const status = sale ? (owed > 0 ? 'sent' : 'paid') : 'void';
    expect([Number(invoice.balance), invoice.status], invoice.number).toEqual([owed, status]);
    const receivable = debits(
      ({ account, invoiceId }) => account === 'receivable' && invoiceId === invoice.id,
    );
    expect(receivable, `${invoice.number} in the journal`).toBe(Number(invoice.baseBalance));
    expectNear(`${invoice.number} in pesos`, receivable, centavos(owed, invoice.currency), owed > 0 ? 5 : 0);
  }

  for (const payment of payments) {
    const { credit = 0, deposit = 0, rate = '1' } = model.payments.find(({ id }) => id === payment.id) ?? {};
    expect([Number(payment.credit), Number(payment.deposit)], payment.number).toEqual([credit, deposit]);
    const unspent = Number(payment.baseCredit + payment.baseDeposit);
    expectNear(
      `${payment.number} in pesos`,
      unspent,
      centavos(credit + deposit, payment.currency, rate),
      credit + deposit > 0 ? 5 : 0,
    );
  }
  const unspent = total(payments, ({ baseCredit, baseDeposit }) => Number(baseCredit + baseDeposit));
  expect(0 - debits(({ account }) => account === 'client_credit'), 'client credit').toBe(unspent);

  for (const sale of model.sales) {
    const line = saleLines.find(({ id }) => id === sale.lineId)!;
    expect([Number(line.cost), Number(line.paid)], 'cost and paid').toEqual([sale.cost, sale.supplierPaid]);
    const [cost, paid] = [sale.cost, sale.supplierPaid].map((amount) => centavos(amount, sale.costCurrency));
    const onLine = (name: string) =>
      debits(({ account, saleLineId }) => account === name && saleLineId === line.id);
    expect(onLine('due_from_suppliers'), 'refund due').toBe(Math.max(0, paid - cost));
    expect(onLine('supplier_payable'), 'payable').toBe(Math.min(paid, cost) - (sale.invoice ? cost : 0));

    const slack = sale.currency === 'PHP' ? 0 : 5;
    const price = centavos(netPrice(sale), sale.currency);
    const onSale = (name: string) =>
      0 - debits(({ account, saleId }) => account === name && saleId === sale.bookingId);
    expectNear('commission', onSale('commission'), sale.invoice ? price - cost : 0, slack);
    expect(onSale('direct_sales'), 'paid direct').toBe(centavos(sale.direct, sale.currency));

    const deposits = total(model.deposits(sale), ({ deposit, currency, rate }) =>
      centavos(deposit, currency, rate),
    );
    const collected = centavos(netPrice(sale) - balance(sale), sale.currency) + deposits;
    const share = price === 0 ? 1 : Math.min(1, collected / price);
    const ledger = (name: string) =>
      total(
        changes.filter(({ saleId }) => saleId === sale.bookingId),
        (row) => Number(row[name]),
      );
    const shareSlack = 0.501 + slack * 2 * (1 + cost / Math.max(price, 1));
    expectNear('earned', ledger('earned'), (price - cost) * share, shareSlack);
    expectNear(
      'held',
      ledger('held'),
      price === 0 ? Math.min(0, cost - paid) : cost * share - paid,
      shareSlack,
    );
    expect(ledger('exchange'), 'exchange differences').toBe(onSale('exchange_difference'));
  }
}

/** Every report tells the same story as the journal, and so as every other. */
export async function checkReports({ app, api, clientId }: Play, to: Day) {
  const run = (id: string) => api.reports.run.query({ id, from: '2027-01-01', to });
  const figure = async (id: string, row: string) =>
    (await run(id)).figures.find((each) => each.row === row)?.value;
  const { sales, netCommission, receivable, clientCredit } = await journalFigures(app.ctx, {});
  const accounts = await trialBalance(app);

  for (const by of ['month', 'agent', 'destination', 'supplier']) {
    expect((await run(`sales-by-${by}`)).totals, `sales by ${by}`).toMatchObject({ sales, netCommission });
  }
  expect(await figure('profit-and-loss', 'income'), 'profit and loss').toBe(netCommission);
  expect(await figure('receivables', 'owed'), 'receivables by age').toBe(receivable);
  expect((await run('payables')).totals.amount, 'payables by age').toBe(0 - (accounts.supplier_payable ?? 0));
  expect((await run('cash-flow')).totals.balance, 'cash flow').toBe(accounts.cash ?? 0);
  const debitBalance = total(Object.values(accounts), (amount) => Math.max(0, amount));
  expect((await run('trial-balance')).totals).toMatchObject({ debitBalance, creditBalance: debitBalance });
  const { money } = await api.clientOverview.summary.query({ clientId });
  expect([money.balance, money.credit + money.deposits], 'the client’s page').toEqual([
    receivable,
    clientCredit,
  ]);

  const sheet = await api.reports.tax.query({ year: 2027 });
  const behind = await api.tax.sales.query({ year: 2027 });
  const adjustments = total(sheet.quarters, (quarter) => quarter.adjustments);
  expect(behind.commission + adjustments, 'the sales behind the tax').toBe(sheet.netCommission);
  expect(sheet.quarters[3].withheldToDate, 'tax withheld').toBe(accounts.tax_withheld ?? 0);
  if (sheet.rules.basis === 'invoiced') expect(sheet.netCommission, 'tax when invoiced').toBe(netCommission);
}

/** What must never change once March is closed. */
export async function march({ api }: Play) {
  const { netCommission, due } = (await api.reports.tax.query({ year: 2027 })).quarters[0];
  const reports = ['trial-balance', 'money-held'].map((id) =>
    api.reports.run.query({ id, from: '2027-01-01', to: '2027-03-31' }),
  );
  return { netCommission, due, reports: await Promise.all(reports) };
}
