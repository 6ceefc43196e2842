import type { Context } from '#server/platform/context.ts';
import type { Prisma } from '#server/platform/db/client.ts';
import { can } from '#shared/permissions.ts';
import { mayBill } from '../bookings/billing-rights.ts';
import { visibleClients } from '../clients/read-clients.ts';
import { visibleInvoices } from '../invoices/read-invoices.ts';
import type { AttachmentMaker } from '../mail/queue-email.ts';
import { readOffer } from '../quotes/offer.ts';
import { quotePdf } from '../quotes/quote-pdf.ts';
import { visibleQuotes } from '../quotes/read-quotes.ts';

const OFFERED = 20;

interface Attachable {
  kind: 'quote' | 'invoice';
  id: string;
  name: string;
  detail: string;
}

/** A draft can still change, so it reaches the client only by its own Send. */
function sentQuotes(ctx: Context): Prisma.QuoteWhereInput {
  return { ...visibleQuotes(ctx), status: { in: ['pending', 'accepted'] } };
}

/** The client's latest quotes and invoices whose PDF this person may send, or those of `ids`. */
export async function attachableRecords(
  ctx: Context,
  clientId: string,
  ids?: string[],
): Promise<Attachable[]> {
  if (ctx.actor.testMode || !can(ctx.actor, 'crm:view')) return [];
  const theirs = { clientId, client: visibleClients(), id: ids && { in: ids } };
  const latest = { orderBy: { createdAt: 'desc' }, take: OFFERED } as const;
  const quotes = await ctx.db.quote.findMany({
    where: { ...sentQuotes(ctx), ...theirs },
    select: { id: true, number: true, title: true },
    ...latest,
  });
  const invoices = await ctx.db.invoice.findMany({
    where: { ...visibleInvoices(ctx), ...theirs, status: { in: ['sent', 'paid'] } },
    select: { id: true, number: true, booking: { select: { ownerId: true } } },
    ...latest,
  });
  return [
    ...quotes.map(({ id, number, title }): Attachable => ({
      kind: 'quote',
      id,
      name: `${number}.pdf`,
      detail: title,
    })),
    ...invoices
      .filter(({ booking }) => mayBill(ctx, booking))
      .map(({ id, number }): Attachable => ({
        kind: 'invoice',
        id,
        name: `${number}.pdf`,
        detail: 'Invoice',
      })),
  ];
}

export const quoteAttachment: AttachmentMaker = async (ctx, id) => {
  if (!(await ctx.db.quote.count({ where: { ...sentQuotes(ctx), id } }))) return null;
  const offer = await readOffer(ctx, id);
  return { name: offer.number, pdf: await quotePdf(ctx, offer) };
};
