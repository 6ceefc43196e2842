import type { Context } from '#server/platform/context.ts';
import type { Prisma } from '#server/platform/db/client.ts';
import type { Currency, Minor } from '#shared/currency.ts';
import { type Day, daySpan, startOfManilaDay, startOfMonth } from '#shared/days.ts';
import { lastDayOf } from '#shared/features/closing.ts';
import { linkTo } from '#shared/links.ts';
import { BILLABLE_LINE } from '../bookings/booking-view.ts';

interface LooseEnd {
  link: string;
  number: string;
  client: string;
  amount: Minor;
  currency: Currency;
}

/** The oldest few, and how many there are. */
export interface LooseEnds {
  count: number;
  records: LooseEnd[];
}

interface Row {
  id: string;
  number: string;
  currency: Currency;
  client: { name: string };
}

const OLDEST = { include: { client: { select: { name: true } } }, orderBy: { id: 'asc' }, take: 50 } as const;
const ISSUED: Prisma.InvoiceWhereInput = { status: { in: ['sent', 'paid'] } };

function looseEnd(
  link: (id: string) => string,
  { id, number, currency, client }: Row,
  amount: bigint,
): LooseEnd {
  return { link: link(id), number, client: client.name, amount: Number(amount), currency };
}

export async function unverifiedPayments(ctx: Context, month: Day): Promise<LooseEnds> {
  const where: Prisma.PaymentWhereInput = {
    status: 'awaiting_verification',
    date: daySpan({ to: lastDayOf(month) }),
  };
  const rows = await ctx.db.payment.findMany({ where, ...OLDEST });
  return {
    count: await ctx.db.payment.count({ where }),
    records: rows.map((row) => looseEnd(linkTo.payment, row, row.amount)),
  };
}

/** Made by the month's end, with something still to bill. A draft is not in the books, so it does not count. */
export async function uninvoicedBookings(ctx: Context, month: Day): Promise<LooseEnds> {
  const where: Prisma.BookingWhereInput = {
    testUserId: null,
    createdAt: { lt: startOfManilaDay(startOfMonth(month, 1)) },
    lines: { some: { ...BILLABLE_LINE, billing: { in: ['unbilled', 'drafted'] } } },
  };
  const rows = await ctx.db.booking.findMany({ where, ...OLDEST });
  return {
    count: await ctx.db.booking.count({ where }),
    records: rows.map((row) => looseEnd(linkTo.booking, row, row.total)),
  };
}

/** The month's invoices with a line whose whole price counts as commission, since nobody entered its cost. */
export async function invoicesMissingCosts(ctx: Context, month: Day): Promise<LooseEnds> {
  const where: Prisma.InvoiceWhereInput = {
    ...ISSUED,
    testUserId: null,
    opening: false,
    issueDate: daySpan({ from: month, to: lastDayOf(month) }),
    lines: {
      some: { saleLine: { kind: 'standard', status: { not: 'cancelled' }, unitCost: null, cost: 0 } },
    },
  };
  const rows = await ctx.db.invoice.findMany({ where, ...OLDEST });
  return {
    count: await ctx.db.invoice.count({ where }),
    records: rows.map((row) => looseEnd(linkTo.invoice, row, row.total)),
  };
}
