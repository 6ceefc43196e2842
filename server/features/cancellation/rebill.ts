import { randomUUID } from 'node:crypto';
import type { Context } from '#server/platform/context.ts';
import { type Minor, sum } from '#shared/currency.ts';
import { dateToDay } from '#shared/days.ts';
import { planOfInstalments } from '#shared/features/invoices.ts';
import { labelled } from '#shared/instalments.ts';
import { billedLines as ownLines } from '#shared/lines.ts';
import { UNBILLED_LINE } from '../bookings/booking-view.ts';
import { INSTALMENTS_IN_ORDER } from '../bookings/instalments-view.ts';
import { billedLines } from '../invoices/billed-lines.ts';
import { creditInvoice } from '../invoices/credit-invoice.ts';
import { invoiceBooking } from '../invoices/draft-invoice.ts';
import { setInstalments } from '../invoices/invoice-terms.ts';
import type { WholeInvoice } from '../invoices/invoice-view.ts';
import { issueInvoice } from '../invoices/issue-invoice.ts';
import { voidInvoice } from '../invoices/void-invoice.ts';
import { checkWithinLimit } from '../rates/amount-limit.ts';
import type { BookingState } from './booking-state.ts';
import type { Revision } from './plan-change.ts';

/** A lower total comes off the latest instalments, and a higher one goes on the last. */
function refit<Part extends { amount: bigint }>(
  parts: Part[],
  total: Minor,
): (Omit<Part, 'amount'> & { amount: Minor })[] {
  let left = total;
  return parts
    .map((part, at) => {
      const amount = at === parts.length - 1 ? left : Math.min(left, Number(part.amount));
      left -= amount;
      return { ...part, amount };
    })
    .filter(({ amount }) => amount > 0);
}

/** One credit note for each issued invoice that loses something. */
export async function creditRevisions(ctx: Context, revisions: Revision[], reason: string): Promise<void> {
  const credits = revisions.flatMap(({ credit }) => credit ?? []);
  for (const invoiceId of new Set(credits.map((credit) => credit.invoiceId))) {
    const lines = credits.filter((credit) => credit.invoiceId === invoiceId);
    await creditInvoice(
      ctx,
      { invoiceId, lines, reason, idempotencyKey: randomUUID() },
      { followsChange: true },
    );
  }
}

/** Makes a booking's total and instalments follow its lines. A cancelled one keeps no instalments. */
export async function retotal(ctx: Context, bookingId: string, isCancelled: boolean): Promise<void> {
  const lines = ownLines(await ctx.db.saleLine.findMany({ where: { bookingId } }));
  const total = sum(lines.map(({ amount }) => Number(amount)));
  const baseTotal = sum(lines.map(({ baseAmount }) => Number(baseAmount)));
  checkWithinLimit([total, baseTotal, sum(lines.map(({ baseCost }) => Number(baseCost)))], 'lines');
  await ctx.db.booking.update({
    where: { id: bookingId },
    data: { total, baseTotal, version: { increment: 1 } },
  });

  const parts = await ctx.db.bookingInstalment.findMany({ where: { bookingId }, ...INSTALMENTS_IN_ORDER });
  await ctx.db.bookingInstalment.deleteMany({ where: { bookingId } });
  if (!isCancelled) await ctx.db.bookingInstalment.createMany({ data: refit(parts, total) });
}

interface Redraft {
  /** Whether it also takes the booking's lines that are on no invoice. */
  takesRest: boolean;
  isCancelled: boolean;
  reason: string;
}

/** Writes a draft again from its lines as they now are. One with nothing left is voided. */
async function redraft(
  ctx: Context,
  bookingId: string,
  { id }: WholeInvoice,
  { takesRest, isCancelled, reason }: Redraft,
): Promise<void> {
  const { invoiceLines: unbilled, ...billable } = UNBILLED_LINE;
  const own = { some: { invoiceId: id } };
  const lines = await ctx.db.saleLine.findMany({
    where: {
      bookingId,
      ...billable,
      AND: { OR: (takesRest ? [own, unbilled] : [own]).map((invoiceLines) => ({ invoiceLines })) },
    },
  });
  if (lines.length === 0) return voidInvoice(ctx, { id, reason });

  const billed = billedLines(lines);
  const parts = isCancelled
    ? []
    : await ctx.db.invoiceInstalment.findMany({ where: { invoiceId: id }, ...INSTALMENTS_IN_ORDER });
  const instalments = refit(parts, billed.total).map(({ dueDate, amount }) => ({
    amount,
    dueDate: dateToDay(dueDate),
  }));
  await ctx.db.invoiceLine.deleteMany({ where: { invoiceId: id } });
  await ctx.db.invoice.update({
    where: { id, status: 'draft' },
    data: { ...billed, version: { increment: 1 } },
  });
  await setInstalments(ctx, id, billed.total, planOfInstalments(labelled(instalments)));
}

/** Brings the drafts up to date. The latest takes whatever is new. */
export async function redraftAll(
  ctx: Context,
  { booking, invoices }: BookingState,
  options: Redraft,
): Promise<void> {
  const drafts = invoices.filter(({ status }) => status === 'draft');
  for (const draft of drafts)
    await redraft(ctx, booking.id, draft, {
      ...options,
      takesRest: options.takesRest && draft === drafts.at(-1),
    });
}

/** Issues the booking's drafts, and an invoice for anything that is on none. */
export async function billTheRest(ctx: Context, bookingId: string): Promise<void> {
  if (await ctx.db.saleLine.count({ where: { ...UNBILLED_LINE, bookingId } }))
    await invoiceBooking(ctx, { bookingId });
  const drafts = await ctx.db.invoice.findMany({
    where: { bookingId, status: 'draft' },
    orderBy: { id: 'asc' },
  });
  for (const { id } of drafts) await issueInvoice(ctx, id);
}
