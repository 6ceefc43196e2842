import { type Day, dayToDate, startOfMonth } from '#shared/days.ts';
import { type Api, type Office, pesos } from './office.ts';
import { ACCOUNTS } from './opening.ts';

const RATES = {
  USD: 58.2,
  EUR: 66.4,
  GBP: 77.1,
  JPY: 0.385,
  KRW: 0.0415,
  SGD: 44.9,
  HKD: 7.46,
  AUD: 38.1,
  CAD: 41.9,
  CNY: 8.15,
  THB: 1.78,
};

/** Each on its day of the month, for an amount in this range of pesos. */
const EXPENSES = [
  {
    on: 5,
    category: 'rent',
    payee: 'Sampaguita Building Inc.',
    description: 'Unit 204',
    range: [18_000, 18_000],
  },
  {
    on: 12,
    category: 'utilities',
    payee: 'Liwanag Utilities',
    description: 'Power and fibre internet',
    range: [5200, 7400],
  },
  {
    on: 15,
    category: 'salaries',
    payee: 'Staff payroll',
    description: 'First half of the month',
    range: [34_000, 34_000],
  },
  {
    on: 20,
    category: 'marketing',
    payee: 'Tambuli Digital',
    description: 'Social media ads',
    range: [2000, 5000],
  },
  {
    on: 28,
    category: 'salaries',
    payee: 'Staff payroll',
    description: 'Second half of the month',
    range: [34_000, 34_000],
  },
] as const;

/** By the month in which it falls due, the quarter whose income tax is paid. */
const TAX_QUARTERS: Partial<Record<number, 1 | 2 | 3 | 4>> = { 4: 4, 5: 1, 8: 2, 11: 3 };
/** What stays in each account when its takings go to the bank. */
const FLOATS = {
  [ACCOUNTS.cash]: pesos(25_000),
  [ACCOUNTS.gcash]: pesos(12_450),
  [ACCOUNTS.maya]: pesos(6800),
};
const QUARTERLY_DRAWING = pesos(60_000);
/** Suppliers are paid once a week, so this week's bills are still open. */
const LAST_SUPPLIER_RUN = -5;

async function setRates({ dice }: Office, api: Api, day: Day): Promise<void> {
  const drifted = Object.entries(RATES).map(([currency, rate]): [string, string] => [
    currency,
    (rate * (1 + dice.between(-15, 15) / 1000)).toPrecision(4),
  ]);
  await api.rates.set({ day, rates: Object.fromEntries(drifted) });
}

async function paySuppliers({ dice }: Office, api: Api, date: Day): Promise<void> {
  const { items } = await api.payables.list({ view: 'due', limit: 100 });
  for (const supplierId of new Set(items.map(({ supplier }) => supplier?.id))) {
    const lines = items.filter(({ supplier }) => supplier?.id === supplierId);
    await api.supplierPayments.record({
      shares: lines.map(({ id, unsettled }) => ({ saleLineId: id, amount: unsettled.payment })),
      cashAccountId: ACCOUNTS.bank,
      reference: `FT${dice.between(1_000_000, 9_999_999)}`,
      idempotencyKey: `${date} ${supplierId}`,
    });
  }
}

async function bankTakings(api: Api, date: Day): Promise<void> {
  for (const { id, balance } of await api.cashAccounts.balances()) {
    const float = FLOATS[id];
    if (float === undefined || balance <= float) continue;
    await api.vouchers.transfer({
      fromAccountId: id,
      toAccountId: ACCOUNTS.bank,
      amount: balance - float,
      description: 'Takings to the bank',
      idempotencyKey: `${date} ${id}`,
    });
  }
}

async function postDrawing(api: Api, date: Day): Promise<void> {
  await api.vouchers.postManual({
    description: 'Owner’s drawing for the quarter',
    lines: [
      { account: 'owner_equity', debit: QUARTERLY_DRAWING },
      { account: ACCOUNTS.bank, credit: QUARTERLY_DRAWING },
    ],
    idempotencyKey: `${date} drawing`,
  });
}

async function closeMonth(api: Api, month: Day): Promise<void> {
  const { accounts } = await api.closing.checklist({ month });
  const statements = accounts.map(({ id, balance }) => ({ cashAccountId: id, balance }));
  await api.closing.close({ month, statements, note: 'Agreed with the bank and wallet statements.' });
}

async function payTax(api: Api, date: Day): Promise<void> {
  const quarter = TAX_QUARTERS[Number(date.slice(5, 7))];
  if (!quarter) return;
  const year = Number(date.slice(0, 4)) - (quarter === 4 ? 1 : 0);
  const amount = (await api.reports.tax({ year })).quarters[quarter - 1]?.unpaid ?? 0;
  if (amount <= 0) return;
  const reference = quarter === 4 ? `1701A ${year}` : `1701Q ${year} Q${quarter}`;
  await api.tax.pay({ year, quarter, amount, reference, cashAccountId: ACCOUNTS.bank, idempotencyKey: date });
}

export function planBookkeeping(office: Office): void {
  for (let day = office.firstDay; day <= 0; day++) {
    const date = office.date(day);
    const dayOfMonth = dayToDate(date).getUTCDate();
    if (dayOfMonth === 1 || day === 0) office.on(day, 'bookkeeper', (api) => setRates(office, api, date));
    if (day % 7 === LAST_SUPPLIER_RUN) office.on(day, 'bookkeeper', (api) => paySuppliers(office, api, date));
    if (dayOfMonth === 25) office.on(day, 'bookkeeper', (api) => bankTakings(api, date));
    if (dayOfMonth === 10) office.on(day, 'accountant', (api) => payTax(api, date));
    if (dayOfMonth === 22 && Number(date.slice(5, 7)) % 3 === 0)
      office.on(day, 'accountant', (api) => postDrawing(api, date));
    if (dayOfMonth === 8 && day > office.firstDay + 8)
      office.on(day, 'accountant', (api) => closeMonth(api, startOfMonth(date, -1)));

    for (const { on, range, ...expense } of EXPENSES) {
      if (on !== dayOfMonth) continue;
      const amount = pesos(office.dice.between(range[0], range[1]));
      office.on(day, 'bookkeeper', (api) =>
        api.vouchers.recordExpense({
          ...expense,
          amount,
          cashAccountId: ACCOUNTS.bank,
          idempotencyKey: date,
        }),
      );
    }
  }
}
