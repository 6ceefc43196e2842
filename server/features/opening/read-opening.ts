import type { Context } from '#server/platform/context.ts';
import type { Prisma } from '#server/platform/db/client.ts';
import { found } from '#server/platform/errors.ts';
import { NEWEST_FIRST, readPage } from '#server/platform/paging.ts';
import type { Currency, Minor } from '#shared/currency.ts';
import { dateToDay, type Day } from '#shared/days.ts';
import type { ListOpeningInput, OpeningKind } from '#shared/features/opening.ts';
import { linkTo } from '#shared/links.ts';
import type { Page } from '#shared/lists.ts';
import { CLIENT_REF } from '../clients/client-view.ts';
import { readSettings } from '../settings/setting.ts';
import { openingSettings, STANDING } from './start-day.ts';

const INCLUDE = {
  cashAccount: true,
  invoice: { include: { client: CLIENT_REF } },
  payment: { include: { client: CLIENT_REF } },
  saleLine: { include: { supplier: { select: { name: true } } } },
} as const;
type WholeOpening = Prisma.OpeningBalanceGetPayload<{ include: typeof INCLUDE }>;

export interface OpeningView {
  id: string;
  kind: OpeningKind;
  /** The account, invoice, payment or sale line. */
  recordId: string;
  /** The account, client or supplier. */
  name: string;
  detail: string | null;
  /** When a debt falls due, or a deposit came in. */
  day: Day | null;
  url: string | null;
  amount: Minor;
  currency: Currency;
  baseAmount: Minor;
}

function subjectOf(row: WholeOpening): Pick<OpeningView, 'recordId' | 'name' | 'detail' | 'day' | 'url'> {
  const { invoice, payment, saleLine, cashAccount } = row;
  if (invoice) {
    const { id, client, number, dueDate } = invoice;
    return {
      recordId: id,
      name: client.name,
      detail: number,
      day: dateToDay(dueDate),
      url: linkTo.invoice(id),
    };
  }
  if (payment) {
    const { id, client, number, description, date } = payment;
    const detail = description ?? number;
    return { recordId: id, name: client.name, detail, day: dateToDay(date), url: linkTo.payment(id) };
  }
  if (saleLine) {
    const { id, supplier, supplierId, description, supplierDueDate } = saleLine;
    const url = supplierId && linkTo.supplier(supplierId);
    return {
      recordId: id,
      name: supplier?.name ?? '',
      detail: description,
      day: dateToDay(supplierDueDate),
      url,
    };
  }
  const { id, name } = found(cashAccount, 'account');
  return { recordId: id, name, detail: null, day: null, url: linkTo.cashAccount(id) };
}

function openingView(row: WholeOpening): OpeningView {
  const { id, kind, currency } = row;
  return {
    id,
    kind,
    currency,
    amount: Number(row.amount),
    baseAmount: Number(row.baseAmount),
    ...subjectOf(row),
  };
}

export async function getOpening(ctx: Context, id: string): Promise<OpeningView> {
  return openingView(await ctx.db.openingBalance.findUniqueOrThrow({ where: { id }, include: INCLUDE }));
}

export function listOpening(ctx: Context, input: ListOpeningInput): Promise<Page<OpeningView>> {
  const where: Prisma.OpeningBalanceWhereInput[] = [STANDING, { kind: input.kind }];
  return readPage(input, {
    sort: NEWEST_FIRST,
    where,
    find: (query) => ctx.db.openingBalance.findMany({ ...query, include: INCLUDE }),
    count: (query) => ctx.db.openingBalance.count(query),
    view: openingView,
  });
}

export interface OpeningSummary {
  startDay: Day | null;
  version: number;
  /** In centavos. */
  totals: Record<OpeningKind, { count: number; amount: Minor }>;
  /** What was held and owed to the agency, less what it owed. */
  equity: Minor;
}

export async function summariseOpening(ctx: Context): Promise<OpeningSummary> {
  const groups = await ctx.db.openingBalance.groupBy({
    by: ['kind'],
    where: STANDING,
    _count: true,
    _sum: { baseAmount: true },
  });
  const of = (kind: OpeningKind): { count: number; amount: Minor } => {
    const group = groups.find((each) => each.kind === kind);
    return { count: group?._count ?? 0, amount: Number(group?._sum.baseAmount ?? 0) };
  };
  const totals = {
    account: of('account'),
    invoice: of('invoice'),
    deposit: of('deposit'),
    payable: of('payable'),
  };
  const equity =
    totals.account.amount + totals.invoice.amount - totals.deposit.amount - totals.payable.amount;
  return { ...(await readSettings(ctx, openingSettings)), totals, equity };
}
