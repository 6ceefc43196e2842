import type { Context } from '#server/platform/context.ts';
import type { Prisma } from '#server/platform/db/client.ts';
import { found } from '#server/platform/errors.ts';
import type { SupplierPayment } from '#server/platform/generated/client.ts';
import { lookUp } from '#server/platform/look-up.ts';
import { readPage } from '#server/platform/paging.ts';
import { inColumn, OWN_TEXT, plainWords, searchWords } from '#server/platform/search-text.ts';
import { type DecimalText, type Minor, sum } from '#shared/currency.ts';
import { dateToDay, type Day, daySpan } from '#shared/days.ts';
import type { ListSupplierPaymentsInput } from '#shared/features/payables.ts';
import type { Page } from '#shared/lists.ts';
import { SUPPLIER_REF, type SupplierRef } from '../catalogue/suppliers.ts';
import { direction } from './settle-line.ts';

const VIEWS = {
  awaiting_2307: { withheld: { gt: 0 }, certificateId: null, voidedAt: null },
  void: { voidedAt: { not: null } },
} satisfies Record<string, Prisma.SupplierPaymentWhereInput>;

interface Summary extends Pick<SupplierPayment, 'id' | 'number' | 'kind' | 'currency' | 'reference'> {
  supplier: SupplierRef | null;
  date: Day;
  amount: Minor;
  withheld: Minor;
  voided: boolean;
  awaitsCertificate: boolean;
}

export interface SupplierPaymentView extends Summary {
  account: string;
  exchangeRate: DecimalText;
  /** In centavos, like the fee, the tax and the gain. */
  cashMoved: Minor;
  fee: Minor;
  /** Against the lines' frozen rates. A loss is negative. */
  exchangeGain: Minor;
  hasCertificate: boolean;
  voidReason: string | null;
  shares: { saleLineId: string; description: string; bookingNumber: string | null; amount: Minor }[];
}

function summary(payment: SupplierPayment & { supplier: SupplierRef | null }): Summary {
  const { id, number, kind, currency, reference, supplier, voidedAt } = payment;
  return {
    id,
    number,
    kind,
    currency,
    reference,
    supplier,
    date: dateToDay(payment.date),
    amount: Number(payment.amount),
    withheld: Number(payment.withheld),
    voided: voidedAt !== null,
    awaitsCertificate: payment.withheld > 0 && !payment.certificateId && !voidedAt,
  };
}

export async function getSupplierPayment(ctx: Context, id: string): Promise<SupplierPaymentView> {
  const saleLine = { select: { description: true, booking: { select: { number: true } } } };
  const row = await ctx.db.supplierPayment.findUnique({
    where: { id },
    include: {
      supplier: SUPPLIER_REF,
      cashAccount: true,
      shares: { include: { saleLine }, orderBy: { saleLineId: 'asc' } },
    },
  });
  const payment = found(row, 'supplier payment');
  const { kind, shares, voidReason } = payment;
  const baseAmount = Number(payment.baseAmount);
  const cleared = sum(shares.map((share) => Number(share.baseAmount)));
  return {
    ...summary(payment),
    voidReason,
    account: payment.cashAccount.name,
    exchangeRate: payment.exchangeRate.toFixed(),
    cashMoved: baseAmount + direction(kind) * Number(payment.fee + payment.withheld),
    fee: Number(payment.fee),
    exchangeGain: direction(kind) * (cleared - baseAmount),
    hasCertificate: payment.certificateId !== null,
    shares: shares.map((share) => ({
      saleLineId: share.saleLineId,
      description: share.saleLine.description,
      bookingNumber: share.saleLine.booking?.number ?? null,
      amount: Number(share.amount),
    })),
  };
}

async function matching({ db }: Context, search?: string): Promise<Prisma.SupplierPaymentWhereInput[]> {
  const joins = 'LEFT JOIN "Supplier" s ON s.id = r."supplierId"';
  const places = [OWN_TEXT, inColumn('s."searchText"')];
  return (
    (await lookUp(db, { table: 'SupplierPayment', joins, places }, plainWords(search))) ??
    searchWords(search).map((word) => ({ OR: [{ searchText: word }, { supplier: { searchText: word } }] }))
  );
}

export async function listSupplierPayments(
  ctx: Context,
  input: ListSupplierPaymentsInput,
): Promise<Page<Summary>> {
  const { kind, view, supplierId, saleLineId } = input;
  const where: Prisma.SupplierPaymentWhereInput[] = [
    { kind, supplierId, date: daySpan(input), shares: saleLineId ? { some: { saleLineId } } : undefined },
    view ? VIEWS[view] : {},
    ...(await matching(ctx, input.search)),
  ];
  return readPage(input, {
    sort:
      input.sort === 'date'
        ? { field: 'date', type: 'time', order: 'desc' }
        : { field: 'baseAmount', type: 'number', order: 'desc' },
    where,
    find: (query) => ctx.db.supplierPayment.findMany({ ...query, include: { supplier: SUPPLIER_REF } }),
    count: (query) => ctx.db.supplierPayment.count(query),
    view: summary,
  });
}
