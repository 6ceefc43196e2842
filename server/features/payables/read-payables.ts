import * as z from 'zod';
import { today } from '#server/platform/clock.ts';
import type { Context } from '#server/platform/context.ts';
import type { Prisma } from '#server/platform/db/client.ts';
import { found } from '#server/platform/errors.ts';
import { readPage } from '#server/platform/paging.ts';
import { searchWords } from '#server/platform/search-text.ts';
import type { Minor } from '#shared/currency.ts';
import { addDays, dayToDate, type Instant } from '#shared/days.ts';
import type { ListPayablesInput, PayablesFilter, SaleInput } from '#shared/features/payables.ts';
import { amount, currency } from '#shared/fields.ts';
import type { Page } from '#shared/lists.ts';
import { LINE_MONEY_INCLUDE, lineMoney, type LineMoney } from './line-money.ts';

type Where = Prisma.SaleLineWhereInput;
type Side = PayablesFilter['side'];

const DUE_SOON_DAYS = 7;
const DUE_FIELD = { payable: 'supplierDueDate', claim: 'claimDueDate' } as const;

/** Test records and drafts from scratch are never sold. */
const SOLD: Where = { supplierDueDate: { not: null } };

const STANDING: Where = {
  OR: [
    { opening: true },
    { bookingId: { not: null } },
    { invoiceLines: { some: { invoice: { status: { in: ['sent', 'paid'] } } } } },
  ],
};

/** A penalty or a fee is billed to the client. No supplier has a part in it, unless someone gave it a cost. */
const FROM_A_SUPPLIER: Where = {
  OR: [{ isCharge: false }, { cost: { gt: 0 } }, { paid: { gt: 0 } }, { commission: { gt: 0 } }],
};

const overpaid = ({ db }: Context): Where => ({ paid: { gt: db.saleLine.fields.cost } });

function openOn(ctx: Context, side: Side): Where {
  const { paid, commissionReceived } = ctx.db.saleLine.fields;
  return side === 'payable'
    ? { ...SOLD, ...STANDING, cost: { gt: paid } }
    : { claimDueDate: { not: null }, OR: [overpaid(ctx), { commission: { gt: commissionReceived } }] };
}

function matching(ctx: Context, { side, view, supplierId, search }: PayablesFilter): Where[] {
  const lastDay = view && addDays(today(ctx.clock), view === 'due' ? DUE_SOON_DAYS : -1);
  return [
    openOn(ctx, side),
    { supplierId, ...(lastDay && { [DUE_FIELD[side]]: { lte: dayToDate(lastDay) } }) },
    ...searchWords(search).map((word): Where => ({
      OR: [
        { description: { ...word, mode: 'insensitive' } },
        { supplier: { searchText: word } },
        { booking: { searchText: word } },
        { invoiceLines: { some: { invoice: { searchText: word } } } },
      ],
    })),
  ];
}

export function listPayables(ctx: Context, input: ListPayablesInput): Promise<Page<LineMoney>> {
  const field = DUE_FIELD[input.side];
  return readPage(input, {
    sort: { field, type: 'time', order: 'asc' },
    where: matching(ctx, input),
    find: async (query) => {
      const lines = await ctx.db.saleLine.findMany({ ...query, include: LINE_MONEY_INCLUDE });
      // The filter leaves out every line that lacks the date it is sorted by.
      return lines as ((typeof lines)[number] & Record<typeof field, Date>)[];
    },
    count: (query) => ctx.db.saleLine.count(query),
    view: (line) => lineMoney(ctx, line),
  });
}

/** The same lines as the list, in centavos at their frozen rates. */
export async function payablesTotal(
  ctx: Context,
  { side = 'payable', ...filter }: Partial<PayablesFilter>,
): Promise<{ count: number; baseAmount: Minor }> {
  const where = matching(ctx, { side, ...filter });
  const add = async (...more: Where[]): Promise<{ count: number; owed: Minor; commission: Minor }> => {
    const { _count, _sum } = await ctx.db.saleLine.aggregate({
      where: { AND: [...where, ...more] },
      _count: true,
      _sum: { baseCost: true, basePaid: true, baseCommission: true, baseCommissionReceived: true },
    });
    return {
      count: _count,
      owed: Number(_sum.baseCost) - Number(_sum.basePaid),
      commission: Number(_sum.baseCommission) - Number(_sum.baseCommissionReceived),
    };
  };
  const { count, owed, commission } = await add();
  return { count, baseAmount: side === 'payable' ? owed : commission - (await add(overpaid(ctx))).owed };
}

export async function linesOfSale(ctx: Context, sale: SaleInput): Promise<LineMoney[]> {
  const lines = await ctx.db.saleLine.findMany({
    where: {
      ...SOLD,
      ...FROM_A_SUPPLIER,
      ...('bookingId' in sale ? sale : { invoiceLines: { some: sale } }),
    },
    include: LINE_MONEY_INCLUDE,
    orderBy: { position: 'asc' },
  });
  return lines.map((line) => lineMoney(ctx, line));
}

export async function getLine(ctx: Context, id: string): Promise<LineMoney> {
  const line = await ctx.db.saleLine.findFirst({ where: { ...SOLD, id }, include: LINE_MONEY_INCLUDE });
  return lineMoney(ctx, found(line, 'line'));
}

const costState = z.object({ cost: amount, currency, supplier: z.string().nullable() });
const correction = z.object({ reason: z.string(), from: costState, to: costState });
export type Correction = z.output<typeof correction>;

export async function correctionsOf(ctx: Context, id: string): Promise<(Correction & { at: Instant })[]> {
  const events = await ctx.db.event.findMany({
    where: { recordType: 'payable', recordId: id, type: 'payable.corrected' },
    orderBy: { id: 'desc' },
  });
  return events.flatMap(({ data, occurredAt }) => {
    const read = correction.safeParse(data).data;
    return read ? [{ ...read, at: occurredAt.toISOString() }] : [];
  });
}
