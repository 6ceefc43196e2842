import type { Context } from '#server/platform/context.ts';
import { invalidField } from '#server/platform/errors.ts';
import type { ContractSource } from '#shared/features/contracts.ts';
import { requireBooking } from '../bookings/read-bookings.ts';
import { requireClient } from '../clients/read-clients.ts';
import { requireQuote } from '../quotes/read-quotes.ts';

/** Checks that the client, quote and booking are in view and belong together. Either of the last two brings the other. */
export async function checkSource(ctx: Context, source: ContractSource): Promise<ContractSource> {
  const { clientId, optionPosition = null } = source;
  await requireClient(ctx, clientId);
  const booking = source.bookingId ? await requireBooking(ctx, source.bookingId) : null;
  const quoteId = booking ? booking.quoteId : source.quoteId;
  const quote = quoteId ? await requireQuote(ctx, quoteId) : null;
  if ([booking, quote].some((sale) => sale && sale.clientId !== clientId))
    throw invalidField('clientId', 'That quote or booking is another client’s.');
  return {
    clientId,
    optionPosition,
    quoteId: quote?.id ?? null,
    bookingId: (booking ?? quote?.booking)?.id ?? null,
  };
}
