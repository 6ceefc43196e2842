import { type Context, testFlag } from '#server/platform/context.ts';
import { found } from '#server/platform/errors.ts';
import { guards } from '#server/platform/http/guards.ts';
import { guardedRoute } from '#server/platform/http/routes.ts';
import { renderPdf } from '#server/platform/pdf/render-pdf.ts';
import { sendPdf } from '#server/platform/pdf/send-pdf.ts';
import { formatMoney } from '#shared/currency.ts';
import { dateToDay, formatDay } from '#shared/days.ts';
import { creditNotePdfPath } from '#shared/features/invoices.ts';
import { byId } from '#shared/fields.ts';
import { getAgency } from '../settings/agency.ts';
import { readLetterhead } from '../settings/letterhead.ts';
import { billedParty, FIGURES, invoiceTitle } from './invoice-pdf.ts';
import { visibleInvoices } from './read-invoices.ts';

export async function creditNotePdf(ctx: Context, id: string): Promise<{ name: string; pdf: Buffer }> {
  const note = await ctx.db.creditNote.findFirst({
    where: { id, invoice: visibleInvoices(ctx) },
    include: {
      invoice: {
        include: { client: true, booking: { select: { quote: { select: { packagePrice: true } } } } },
      },
      lines: { include: { invoiceLine: true }, orderBy: { invoiceLine: { position: 'asc' } } },
    },
  });
  const { number, date, reason, total, voidedAt, invoice, lines } = found(note, 'credit note');
  const money = (amount: bigint): string => formatMoney(Number(amount), invoice.currency);
  const showsPrices = !invoice.booking?.quote?.packagePrice;

  const pdf = await renderPdf({
    title: `Credit Note ${number}`,
    letterhead: await readLetterhead(ctx),
    createdAt: ctx.clock.now(),
    watermark: testFlag(ctx) ? 'TEST' : voidedAt && 'VOID',
    blocks: [
      {
        type: 'title',
        text: 'Credit Note',
        mark: voidedAt && 'Void: nothing is credited',
        facts: [
          ['Number', number],
          ['Issued', formatDay(dateToDay(date))],
          [invoiceTitle(await getAgency(ctx)), invoice.number],
          ['Your order', invoice.orderReference],
        ],
      },
      { type: 'parties', parties: [{ ...billedParty(invoice), role: 'Credited to' }] },
      {
        type: 'table',
        columns: [{ heading: 'Description' }, ...(showsPrices ? [{ heading: 'Credited', ...FIGURES }] : [])],
        rows: lines.map(({ invoiceLine, amount }) => [
          invoiceLine.description,
          ...(showsPrices ? [money(amount)] : []),
        ]),
      },
      { type: 'totals', rows: [['Total credited', money(total)]] },
      { type: 'note', heading: 'Reason', text: reason },
    ],
  });
  return { name: number, pdf };
}

export const creditNotePdfRoute = guardedRoute(
  guards.needs('finance:view', 'crm:view'),
  { method: 'GET', url: creditNotePdfPath(':id') },
  async (ctx, { params }, reply) => {
    const { name, pdf } = await creditNotePdf(ctx, byId.parse(params).id);
    return sendPdf(reply, pdf, name);
  },
);
