import { type Context, inTransaction } from '#server/platform/context.ts';
import type { Prisma } from '#server/platform/db/client.ts';
import { AppError, wrongState } from '#server/platform/errors.ts';
import { changesBetween, recordEvent } from '#server/platform/events.ts';
import { searchText } from '#server/platform/search-text.ts';
import { dateToDay, dayToDate } from '#shared/days.ts';
import {
  planOfInstalments,
  type RegisterInvoiceInput,
  type UpdateInvoiceInput,
} from '#shared/features/invoices.ts';
import { can } from '#shared/permissions.ts';
import { mayBill } from '../bookings/billing-rights.ts';
import { requireClient } from '../clients/read-clients.ts';
import { billedLines, writeSaleLines } from './billed-lines.ts';
import { setInstalments, usualDueDate } from './invoice-terms.ts';
import { type InvoiceView, invoiceView, type WholeInvoice } from './invoice-view.ts';
import { getInvoice, lockInvoice } from './read-invoices.ts';

async function rewriteLines(
  ctx: Context,
  invoice: WholeInvoice,
  { lines, currency = invoice.currency, exchangeRate }: UpdateInvoiceInput,
): Promise<Prisma.InvoiceUncheckedUpdateInput> {
  if (!lines) return {};
  if (invoice.bookingId) throw new AppError('BILLED_AS_BOOKED');
  const previous = invoice.lines.map(({ saleLine }) => saleLine);
  const keptRate = currency === invoice.currency ? invoice.exchangeRate.toFixed() : undefined;
  const { saleLines, ...pricing } = await writeSaleLines(
    ctx,
    { clientId: invoice.clientId, lines, currency, exchangeRate: exchangeRate ?? keptRate },
    previous,
  );
  await ctx.db.invoiceLine.deleteMany({ where: { invoiceId: invoice.id } });
  await ctx.db.saleLine.deleteMany({ where: { id: { in: previous.map(({ id }) => id) } } });
  return { ...pricing, ...billedLines(saleLines) };
}

/** Edits a draft. What is left out stays as it is, and the last instalment takes up a change of total. */
export function updateInvoice(ctx: Context, input: UpdateInvoiceInput): Promise<InvoiceView> {
  return inTransaction(ctx, async (ctx) => {
    const { id, dueDate } = input;
    const before = await lockInvoice(ctx, id);
    if (!can(ctx.actor, 'finance:edit') && !mayBill(ctx, before.booking))
      throw new AppError('NOT_BOOKING_OWNER');
    if (before.status !== 'draft')
      throw wrongState('invoice', before.status === 'sent' ? 'issued' : before.status, 'edited');
    if (before.version !== input.version) throw new AppError('STALE_VERSION', { record: 'invoice' });

    const { clientId = before.clientId, orderReference = before.orderReference } = input;
    const client = await requireClient(ctx, clientId);
    const usual = usualDueDate(ctx, client, dateToDay(before.booking?.startDate ?? null));
    const after = await ctx.db.invoice.update({
      where: { id, status: 'draft', version: input.version },
      data: {
        ...(await rewriteLines(ctx, before, input)),
        clientId,
        orderReference,
        dueDate: dueDate === undefined ? undefined : dayToDate(dueDate ?? usual),
        searchText: searchText(before.number, orderReference),
        version: { increment: 1 },
      },
    });
    const plan = input.plan ?? planOfInstalments(invoiceView(ctx, before).instalments);
    await setInstalments(ctx, id, Number(after.total), plan);
    const { number, total, currency } = after;
    await recordEvent(ctx, 'invoice.updated', after, { number, amount: Number(total), currency });
    return getInvoice(ctx, id);
  });
}

/** Notes which BIR-registered invoice was written for it: the one thing that can change after issue. */
export function registerInvoice(ctx: Context, input: RegisterInvoiceInput): Promise<InvoiceView> {
  return inTransaction(ctx, async (ctx) => {
    const { id, version, registeredNumber = null } = input;
    const invoice = await lockInvoice(ctx, id);
    const { number, status, orderReference } = invoice;
    if (status === 'draft' || status === 'void')
      throw wrongState('invoice', status, 'given a registered number');
    if (invoice.version !== version) throw new AppError('STALE_VERSION', { record: 'invoice' });
    await ctx.db.invoice.update({
      where: { id, version },
      data: {
        registeredNumber,
        searchText: searchText(number, orderReference, registeredNumber),
        version: { increment: 1 },
      },
    });
    const changes = changesBetween(invoice, { registeredNumber });
    await recordEvent(ctx, 'invoice.registered', invoice, { number, changes });
    return getInvoice(ctx, id);
  });
}
