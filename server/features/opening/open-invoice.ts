import type { UserContext } from '#server/platform/context.ts';
import { invalidField } from '#server/platform/errors.ts';
import { recordEvent } from '#server/platform/events.ts';
import { searchText } from '#server/platform/search-text.ts';
import { BASE_CURRENCY } from '#shared/currency.ts';
import { dayToDate } from '#shared/days.ts';
import type { OpenInvoiceInput } from '#shared/features/opening.ts';
import { credit, debit, postEntry } from '../books/journal.ts';
import { requireClient } from '../clients/read-clients.ts';
import { bringForward, checkBeforeStart, valueOn } from './bring-forward.ts';
import { claimOldNumber } from './old-number.ts';
import type { OpeningView } from './read-opening.ts';

/** What a client still owes on an invoice from before the start. The sale itself belongs to the old books. */
export function openInvoice(ctx: UserContext, input: OpenInvoiceInput): Promise<OpeningView> {
  const { clientId, number, issueDate, dueDate, description, amount, currency } = input;
  return bringForward(ctx, input, async (ctx, eve) => {
    checkBeforeStart(issueDate, eve, 'issueDate');
    if (dueDate < issueDate) throw invalidField('dueDate', 'It cannot be due before its date');
    const client = await requireClient(ctx, clientId);
    const { exchangeRate, baseAmount } = await valueOn(ctx, eve, input);
    await claimOldNumber(ctx, number);

    const line = {
      position: 0,
      description,
      quantity: 1,
      unitPrice: amount,
      discountPercent: 0,
      amount,
      baseAmount,
    };
    const saleLine = await ctx.db.saleLine.create({
      data: {
        ...line,
        kind: 'standard',
        status: 'confirmed',
        unitCost: 0,
        cost: 0,
        baseCost: 0,
        costCurrency: BASE_CURRENCY,
        costRate: 1,
      },
    });
    const invoice = await ctx.db.invoice.create({
      data: {
        number,
        clientId,
        opening: true,
        status: 'sent',
        issueDate: dayToDate(issueDate),
        dueDate: dayToDate(dueDate),
        billedName: client.billingName ?? client.name,
        billedAddress: client.billingAddress ?? client.address,
        billedTin: client.tin,
        currency,
        exchangeRate,
        total: amount,
        balance: amount,
        baseTotal: baseAmount,
        baseBalance: baseAmount,
        searchText: searchText(number),
        createdAt: ctx.clock.now(),
        lines: { create: { ...line, saleLineId: saleLine.id } },
      },
    });

    const invoiceId = invoice.id;
    const names = { clientId, invoiceId, saleId: invoiceId, saleLineId: saleLine.id };
    await postEntry(ctx, {
      kind: 'opening',
      day: eve,
      invoiceId,
      sourceId: invoiceId,
      memo: number,
      postings: [debit('receivable', baseAmount, names), credit('owner_equity', baseAmount, {})],
    });
    await recordEvent(ctx, 'invoice.brought_forward', invoice, { number, amount, currency });
    return { kind: 'invoice', invoiceId, amount, currency, baseAmount };
  });
}
