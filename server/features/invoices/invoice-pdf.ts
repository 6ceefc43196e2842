import { type Context, testFlag } from '#server/platform/context.ts';
import type { Client, Invoice } from '#server/platform/generated/client.ts';
import { guards } from '#server/platform/http/guards.ts';
import { guardedRoute } from '#server/platform/http/routes.ts';
import type { Blocks, Fact, Party } from '#server/platform/pdf/document.ts';
import { renderPdf } from '#server/platform/pdf/render-pdf.ts';
import { sendPdf } from '#server/platform/pdf/send-pdf.ts';
import { formatMoney } from '#shared/currency.ts';
import { dateToDay, formatDay } from '#shared/days.ts';
import { METHOD_LABELS } from '#shared/features/payments.ts';
import { byId } from '#shared/fields.ts';
import { pdfPath } from '#shared/links.ts';
import { formatDates } from '#shared/offer-wording.ts';
import type { AttachmentMaker } from '../mail/queue-email.ts';
import { pricedTable } from '../quotes/priced-table.ts';
import { type AgencyView, getAgency } from '../settings/agency.ts';
import { readLetterhead } from '../settings/letterhead.ts';
import type { InvoiceView } from './invoice-view.ts';
import { getInvoice } from './read-invoices.ts';

const MARKS = {
  draft: 'Draft: not yet issued',
  sent: null,
  paid: 'Paid in full',
  void: 'Void: nothing is owed',
};
export const FIGURES = { width: 115, align: 'right' } as const;

export const invoiceTitle = ({ billingStatements }: AgencyView): string =>
  billingStatements ? 'Billing Statement' : 'Invoice';

export function clientParty({
  name,
  address,
  billingName,
  billingAddress,
  tin,
}: Client): Omit<Party, 'role'> {
  return { name: billingName ?? name, details: [billingAddress ?? address, tin && `TIN ${tin}`] };
}

/** As the client was on the day of issue, or is now while it is a draft. */
export function billedParty({
  issueDate,
  billedName,
  billedAddress,
  billedTin,
  client,
}: Invoice & { client: Client }): Omit<Party, 'role'> {
  if (!issueDate) return clientParty(client);
  return { name: billedName ?? client.name, details: [billedAddress, billedTin && `TIN ${billedTin}`] };
}

function totalsOf({ status, total, balance, credited, creditNotes, currency }: InvoiceView): Fact[] {
  const totalRow: Fact = ['Total', formatMoney(total, currency)];
  if (status === 'draft' || status === 'void') return [totalRow];
  const paid = total - credited - balance;
  return [
    totalRow,
    ...creditNotes
      .filter(({ isVoid }) => !isVoid)
      .map((note): Fact => [`Less ${note.number}`, formatMoney(note.total, currency)]),
    ['Paid', paid > 0 ? formatMoney(paid, currency) : null],
    ['Balance due', formatMoney(balance, currency)],
  ];
}

function schedule({ instalments, credited, currency }: InvoiceView): Blocks {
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
        balance > 0 ? formatMoney(balance, currency) : credited > 0 ? 'Settled' : 'Paid',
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
  const agency = await getAgency(ctx);
  const { billingStatements, billingNotice, paymentInstructions } = agency;
  const { booking, ...row } = await ctx.db.invoice.findUniqueOrThrow({
    where: { id },
    include: {
      client: true,
      booking: {
        select: { title: true, startDate: true, endDate: true, quote: { select: { packagePrice: true } } },
      },
    },
  });
  const trip = booking && {
    role: 'For',
    name: booking.title,
    details: [formatDates({ startDate: dateToDay(booking.startDate), endDate: dateToDay(booking.endDate) })],
  };
  const title = invoiceTitle(agency);

  return renderPdf({
    title: `${title} ${number}`,
    letterhead: await readLetterhead(ctx),
    createdAt: ctx.clock.now(),
    watermark: testFlag(ctx) ? 'TEST' : status === 'void' || status === 'draft' ? status.toUpperCase() : null,
    blocks: [
      {
        type: 'title',
        text: title,
        mark: invoice.credited > 0 && invoice.credited === invoice.total ? 'Credited in full' : MARKS[status],
        isGoodNews: status === 'paid',
        facts: [
          ['Number', number],
          ['Issued', issueDate && formatDay(issueDate)],
          [invoice.instalments.length > 1 ? 'Due in full' : 'Due', formatDay(invoice.dueDate)],
          ['Booking', invoice.booking?.number],
          ['Your order', invoice.orderReference],
          ['BIR invoice', invoice.registeredNumber],
        ],
      },
      { type: 'parties', parties: [{ role: 'Billed to', ...billedParty(row) }, ...(trip ? [trip] : [])] },
      // Line prices that the quote kept from the client stay hidden here too.
      pricedTable(invoice.lines, { currency, packagePrice: booking?.quote?.packagePrice ?? false }),
      { type: 'totals', rows: totalsOf(invoice) },
      ...schedule(invoice),
      ...paymentsReceived(invoice),
      (status === 'draft' || status === 'sent') &&
        paymentInstructions && { type: 'note', heading: 'How to pay', text: paymentInstructions },
      billingStatements && { type: 'paragraph', text: billingNotice, quiet: true },
    ],
  });
}

/** An email whose invoice has meanwhile left these statuses is not sent. */
export function invoiceAttachment(...statuses: InvoiceView['status'][]): AttachmentMaker {
  return async (ctx, id) => {
    const invoice = await getInvoice(ctx, id);
    return statuses.includes(invoice.status)
      ? { name: invoice.number, pdf: await invoicePdf(ctx, invoice) }
      : null;
  };
}

export const invoicePdfRoute = guardedRoute(
  guards.needs('finance:view', 'crm:view'),
  { method: 'GET', url: pdfPath('invoices', ':id') },
  async (ctx, { params }, reply) => {
    const invoice = await getInvoice(ctx, byId.parse(params).id);
    return sendPdf(reply, await invoicePdf(ctx, invoice), invoice.number);
  },
);
