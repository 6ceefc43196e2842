import * as z from 'zod';
import { type Context, testFlag } from '#server/platform/context.ts';
import { guards } from '#server/platform/http/guards.ts';
import { guardedRoute } from '#server/platform/http/routes.ts';
import type { Block, Blocks } from '#server/platform/pdf/document.ts';
import { renderPdf } from '#server/platform/pdf/render-pdf.ts';
import { sendPdf } from '#server/platform/pdf/send-pdf.ts';
import { formatMoney } from '#shared/currency.ts';
import { formatDay } from '#shared/days.ts';
import { byId } from '#shared/fields.ts';
import { pdfPath } from '#shared/links.ts';
import { formatDates, formatParty, listItems } from '#shared/offer-wording.ts';
import { getAgency } from '../settings/agency.ts';
import { readLetterhead } from '../settings/letterhead.ts';
import { type Offer, readOffer } from './offer.ts';
import { pricedTable } from './priced-table.ts';

const MARKS = {
  draft: 'Draft',
  pending: null,
  accepted: 'Accepted',
  declined: 'Declined',
  expired: 'Expired',
};

function head(offer: Offer): Blocks {
  const { number, revision, validUntil, status } = offer;
  const trip = [offer.destination, formatDates(offer), formatParty(offer)].filter(Boolean);
  const [first, ...rest] = trip;
  return [
    {
      type: 'title',
      text: 'Quotation',
      subtitle: offer.title,
      mark: offer.replaced ? 'Replaced by a newer version' : MARKS[status],
      isGoodNews: status === 'accepted',
      facts: [
        ['Number', number],
        ['Version', revision > 1 || offer.replaced ? String(revision) : null],
        ['Date', formatDay(offer.date)],
        ['Valid until', validUntil && formatDay(validUntil)],
      ],
    },
    {
      type: 'parties',
      parties: [
        { role: 'Prepared for', name: offer.clientName },
        ...(first ? [{ role: 'Your trip', name: first, details: rest }] : []),
      ],
    },
  ];
}

function optionBlocks(offer: Offer, option: Offer['options'][number], position: number): Blocks {
  const total = formatMoney(option.total, offer.currency);
  const ordinal = `Option ${position + 1}`;
  const name = option.name === ordinal ? ordinal : `${ordinal}: ${option.name}`;
  const lines = option.lines.map((line) => ({ ...line, dates: formatDates(line) }));
  const isOneOfSeveral = offer.options.length > 1;
  return [
    (isOneOfSeveral || name !== ordinal) && {
      type: 'heading',
      text: isOneOfSeveral ? name + (option.chosen ? ' (your choice)' : '') : option.name,
    },
    pricedTable(lines, offer),
    { type: 'totals', rows: [[offer.packagePrice ? 'Package price' : 'Total', total]] },
  ];
}

/** A column for each option that is still on offer. */
function paymentPlan({ options: all, currency }: Offer): Blocks {
  const chosen = all.filter((option) => option.chosen);
  const options = chosen.length > 0 ? chosen : all;
  const tableOf = (shown: Offer['options']): Block => ({
    type: 'table',
    columns: [
      { heading: 'Payment' },
      { heading: 'Due', width: 90 },
      ...shown.map((option) => ({
        heading: options.length > 1 ? `Option ${all.indexOf(option) + 1}` : 'Amount',
        width: 105,
        align: 'right' as const,
      })),
    ],
    rows: (shown[0]?.instalments ?? []).map(({ label, dueDate }, at) => [
      label,
      formatDay(dueDate),
      ...shown.map(({ instalments }) => formatMoney(instalments[at]?.amount ?? 0, currency)),
    ]),
  });
  const planned = options.filter(({ instalments }) => instalments.length > 0);
  if (planned.length === 0) return [];
  // A fixed deposit can use up a cheap option, which then has fewer payments than the others.
  const schedules = new Set(
    planned.map(({ instalments }) => instalments.map(({ dueDate }) => dueDate).join()),
  );
  return [
    { type: 'heading', text: 'Payment plan' },
    ...(schedules.size === 1 ? [tableOf(planned)] : planned.map((option) => tableOf([option]))),
  ];
}

export async function quotePdf(ctx: Context, offer: Offer): Promise<Buffer> {
  const { paymentInstructions } = await getAgency(ctx);
  const isLive = !offer.replaced && offer.status !== 'declined' && offer.status !== 'expired';
  return renderPdf({
    title: `Quotation ${offer.number}`,
    letterhead: await readLetterhead(ctx),
    createdAt: ctx.clock.now(),
    watermark: testFlag(ctx) && 'TEST',
    blocks: [
      ...head(offer),
      ...offer.options.flatMap((option, position) => optionBlocks(offer, option, position)),
      {
        type: 'bullets',
        lists: [
          { heading: 'Included', items: listItems(offer.inclusions) },
          { heading: 'Not included', items: listItems(offer.exclusions) },
        ],
      },
      ...paymentPlan(offer),
      isLive && paymentInstructions && { type: 'note', heading: 'How to pay', text: paymentInstructions },
      offer.terms && { type: 'heading', text: 'Terms' },
      offer.terms && { type: 'paragraph', text: offer.terms, quiet: true },
    ],
  });
}

const whichRevision = z.object({ revision: z.coerce.number().int().min(1).max(100_000).optional() });

export const quotePdfRoute = guardedRoute(
  guards.needs('crm:view'),
  { method: 'GET', url: pdfPath('quotes', ':id') },
  async (ctx, { params, query }, reply) => {
    const offer = await readOffer(ctx, byId.parse(params).id, whichRevision.parse(query).revision);
    return sendPdf(reply, await quotePdf(ctx, offer), offer.number);
  },
);
