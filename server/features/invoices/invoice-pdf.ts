import { type Context, testFlag } from '#server/platform/context.ts';
import { guards } from '#server/platform/http/guards.ts';
import { guardedRoute } from '#server/platform/http/routes.ts';
import type { Blocks, Fact } from '#server/platform/pdf/document.ts';
import { renderPdf } from '#server/platform/pdf/render-pdf.ts';
import { sendPdf } from '#server/platform/pdf/send-pdf.ts';
import { formatMoney } from '#shared/currency.ts';
import { dateToDay, formatDay } from '#shared/days.ts';
import { METHOD_LABELS } from '#shared/features/payments.ts';
import { byId } from '#shared/fields.ts';
import { pdfPath } from '#shared/links.ts';
import { formatDates } from '#shared/offer-wording.ts';
import { pricedTable } from '../quotes/priced-table.ts';
import { getAgency } from '../settings/agency.ts';
import { readLetterhead } from '../settings/letterhead.ts';
import type { InvoiceView } from './invoice-view.ts';
import { getInvoice } from './read-invoices.ts';

const MARKS = {
  draft: 'Draft: not yet issued',
  sent: null,
  paid: 'Paid in full',
  void: 'Void: nothing is owed',
};
const NOT_REGISTERED =
  'This billing statement is not a BIR-registered invoice, and is not valid for a claim of input tax.';
const FIGURES = { width: 115, align: 'right' } as const;

function totalsOf({ status, total, balance, currency }: InvoiceView): Fact[] {
  const totalRow: Fact = ['Total', formatMoney(total, currency)];
  if (status === 'draft' || status === 'void') return [totalRow];
  return [
    totalRow,
    ['Paid', balance < total ? formatMoney(total - balance, currency) : null],
    ['Balance due', formatMoney(balance, currency)],
  ];
}

function schedule({ instalments, currency }: InvoiceView): Blocks {
  if (instalments.length < 2) return [];
  return [
    { type: 'heading', text: 'Payment plan' },
    {
      type: 'table',
      columns: [
        { heading: 'Payment' },
        { heading: 'Due' },
        { heading: 'Amount', ...FIGURES },
        { heading: 'Still to pay', ...FIGURES },
      ],
      rows: instalments.map(({ label, dueDate, amount, balance }) => [
        label,
        formatDay(dueDate),
        formatMoney(amount, currency),
        balance > 0 ? formatMoney(balance, currency) : 'Paid',
      ]),
    },
  ];
}

function paymentsReceived({ payments, currency }: InvoiceView): Blocks {
  const received = payments.filter(({ status }) => status === 'verified');
  if (received.length === 0) return [];
  return [
    { type: 'heading', text: 'Payments received' },
    {
      type: 'table',
      columns: [
        { heading: 'Number' },
        { heading: 'Date' },
        { heading: 'Method', width: FIGURES.width },
        { heading: 'Amount', ...FIGURES },
      ],
      rows: received.map(({ number, date, method, amount }) => [
        number,
        formatDay(date),
        METHOD_LABELS[method],
        formatMoney(amount, currency),
      ]),
    },
  ];
}

async function invoicePdf(ctx: Context, invoice: InvoiceView): Promise<Buffer> {
  const { id, number, status, issueDate, currency } = invoice;
  const { billingStatements, paymentInstructions } = await getAgency(ctx);
  const { client, booking } = await ctx.db.invoice.findUniqueOrThrow({
    where: { id },
    select: {
      client: { select: { name: true, address: true, billingName: true, billingAddress: true } },
      booking: {
        select: { title: true, startDate: true, endDate: true, quote: { select: { packagePrice: true } } },
      },
    },
  });
  const billedTo = issueDate
    ? { name: invoice.billedName ?? client.name, details: [invoice.billedAddress] }
    : { name: client.billingName ?? client.name, details: [client.billingAddress ?? client.address] };
  const trip = booking && {
    role: 'For',
    name: booking.title,
    details: [formatDates({ startDate: dateToDay(booking.startDate), endDate: dateToDay(booking.endDate) })],
  };
  const title = billingStatements ? 'Billing Statement' : 'Invoice';

  return renderPdf({
    title: `${title} ${number}`,
    letterhead: await readLetterhead(ctx),
    createdAt: ctx.clock.now(),
    watermark: testFlag(ctx) ? 'TEST' : status === 'void' || status === 'draft' ? status.toUpperCase() : null,
    blocks: [
      {
        type: 'title',
        text: title,
        mark: MARKS[status],
        isGoodNews: status === 'paid',
        facts: [
          ['Number', number],
          ['Issued', issueDate && formatDay(issueDate)],
          [invoice.instalments.length > 1 ? 'Due in full' : 'Due', formatDay(invoice.dueDate)],
          ['Booking', invoice.booking?.number],
        ],
      },
      { type: 'parties', parties: [{ role: 'Billed to', ...billedTo }, ...(trip ? [trip] : [])] },
      // Line prices that the quote kept from the client stay hidden here too.
      pricedTable(invoice.lines, { currency, packagePrice: booking?.quote?.packagePrice ?? false }),
      { type: 'totals', rows: totalsOf(invoice) },
      ...schedule(invoice),
      ...paymentsReceived(invoice),
      (status === 'draft' || status === 'sent') &&
        paymentInstructions && { type: 'note', heading: 'How to pay', text: paymentInstructions },
      billingStatements && { type: 'paragraph', text: NOT_REGISTERED, quiet: true },
    ],
  });
}

export const invoicePdfRoute = guardedRoute(
  guards.needs('finance:view', 'crm:view'),
  { method: 'GET', url: pdfPath('invoices', ':id') },
  async (ctx, { params }, reply) => {
    const invoice = await getInvoice(ctx, byId.parse(params).id);
    return sendPdf(reply, await invoicePdf(ctx, invoice), invoice.number);
  },
);
