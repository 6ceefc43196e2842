import { type Context, testFlag, type UserContext } from '#server/platform/context.ts';
import { lockRows } from '#server/platform/db/client.ts';
import { invalidField } from '#server/platform/errors.ts';
import type { CreateQuoteInput } from '#shared/features/quotes.ts';
import { requireEnquiry } from '../enquiries/read-enquiries.ts';
import { createEnquiry } from '../enquiries/write-enquiry.ts';
import { OPEN_STATUSES } from './read-quotes.ts';

/** The enquiry that a new quote answers: the one named, else a new one. A test-mode quote has none. */
export async function enquiryFor(
  ctx: UserContext,
  quote: Pick<CreateQuoteInput, 'clientId' | 'enquiryId' | 'title' | 'destination' | 'startDate' | 'endDate'>,
): Promise<string | null> {
  const { clientId, enquiryId, startDate, endDate } = quote;
  const named = enquiryId ? await requireEnquiry(ctx, enquiryId, 'enquiryId') : undefined;
  if (named && named.clientId !== clientId)
    throw invalidField('enquiryId', 'That enquiry is another client’s. Choose one of this client’s.');
  if (testFlag(ctx)) return null;
  const trip = { clientId, destination: quote.destination ?? quote.title, startDate, endDate };
  return (named ?? (await createEnquiry(ctx, trip, 'qualified'))).id;
}

/**
 * Call it whenever a quote's total or status changes. Quotes for one trip are alternatives, so an enquiry is worth the
 * accepted ones, else the newest open one, else the newest.
 */
export async function revalueEnquiry(ctx: Context, enquiryId: string | null): Promise<void> {
  if (!enquiryId) return;
  await lockRows(ctx.db, 'Enquiry', [enquiryId]);
  const quotes = await ctx.db.quote.findMany({
    where: { enquiryId, trashedAt: null },
    select: { status: true, baseTotal: true },
    orderBy: { id: 'desc' },
  });
  const accepted = quotes.filter(({ status }) => status === 'accepted');
  const newest = quotes.find(({ status }) => OPEN_STATUSES.includes(status)) ?? quotes[0];
  const quotedTotal =
    accepted.length > 0
      ? accepted.reduce((total, { baseTotal }) => total + baseTotal, 0n)
      : newest?.baseTotal;
  await ctx.db.enquiry.update({ where: { id: enquiryId }, data: { quotedTotal: quotedTotal ?? null } });
}
