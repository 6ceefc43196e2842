import { today } from '#server/platform/clock.ts';
import type { Context } from '#server/platform/context.ts';
import { guards } from '#server/platform/http/guards.ts';
import { guardedRoute } from '#server/platform/http/routes.ts';
import type { Blocks } from '#server/platform/pdf/document.ts';
import { renderPdf } from '#server/platform/pdf/render-pdf.ts';
import { sendPdf } from '#server/platform/pdf/send-pdf.ts';
import { formatMoney } from '#shared/currency.ts';
import { formatDay } from '#shared/days.ts';
import { balanceLabel, type StatementInput, statementInput } from '#shared/features/invoices.ts';
import { byId } from '#shared/fields.ts';
import { requireClient } from '../clients/read-clients.ts';
import { getAgency } from '../settings/agency.ts';
import { readLetterhead } from '../settings/letterhead.ts';
import { clientParty, FIGURES } from './invoice-pdf.ts';
import { getStatement, type Statement } from './statement.ts';

const PESOS = { width: 98, align: 'right' } as const;

function openInvoicesTable(ctx: Context, { openInvoices }: Statement): Blocks {
  if (openInvoices.length === 0) return [];
  return [
    { type: 'heading', text: 'Unpaid invoices', aside: `On ${formatDay(today(ctx.clock))}` },
    {
      type: 'table',
      columns: [
        { heading: 'Number' },
        { heading: 'Next due' },
        { heading: 'Total', ...FIGURES },
        { heading: 'Still to pay', ...FIGURES },
      ],
      rows: openInvoices.map(
        ({ number, orderReference, nextDue, dueDate, overdue, total, balance, currency }) => [
          { text: number, detail: orderReference },
          { text: formatDay(nextDue?.dueDate ?? dueDate), detail: overdue ? 'Overdue' : null },
          formatMoney(total, currency),
          formatMoney(balance, currency),
        ],
      ),
    },
  ];
}

export async function statementPdf(
  ctx: Context,
  input: StatementInput,
): Promise<{ name: string; pdf: Buffer }> {
  const statement = await getStatement(ctx, input);
  const { broughtForward, rows, balance } = statement;
  const { paymentInstructions } = await getAgency(ctx);
  const pdf = await renderPdf({
    title: 'Statement of Account',
    letterhead: await readLetterhead(ctx),
    createdAt: ctx.clock.now(),
    blocks: [
      {
        type: 'title',
        text: 'Statement of Account',
        facts: [
          ['From', formatDay(input.from)],
          ['To', formatDay(input.to)],
        ],
      },
      {
        type: 'parties',
        parties: [{ role: 'Account of', ...clientParty(await requireClient(ctx, input.clientId)) }],
      },
      {
        type: 'table',
        columns: [
          { heading: 'Date', width: 82 },
          { heading: 'Entry' },
          { heading: 'Charged', ...PESOS },
          { heading: 'Paid or credited', ...PESOS },
          { heading: 'Balance', ...PESOS },
        ],
        rows: [
          [formatDay(input.from), 'Brought forward', '', '', formatMoney(broughtForward)],
          ...rows.map((row) => [
            formatDay(row.day),
            { text: row.label, detail: row.number },
            row.amount > 0 ? formatMoney(row.amount) : '',
            row.amount < 0 ? formatMoney(-row.amount) : '',
            formatMoney(row.balance),
          ]),
        ],
      },
      { type: 'totals', rows: [[balanceLabel(balance), formatMoney(Math.abs(balance))]] },
      ...openInvoicesTable(ctx, statement),
      balance > 0 &&
        paymentInstructions && { type: 'note', heading: 'How to pay', text: paymentInstructions },
      {
        type: 'paragraph',
        text: 'An invoice in another currency counts in pesos at the rate that it was issued at.',
        quiet: true,
      },
    ],
  });
  return { name: `Statement ${input.from} to ${input.to}`, pdf };
}

export const statementPdfRoute = guardedRoute(
  guards.needs('finance:view'),
  { method: 'GET', url: '/pdf/statements/:id' },
  async (ctx, { params, query }, reply) => {
    const input = statementInput.parse({ ...(query as object), clientId: byId.parse(params).id });
    const { name, pdf } = await statementPdf(ctx, input);
    return sendPdf(reply, pdf, name);
  },
);
