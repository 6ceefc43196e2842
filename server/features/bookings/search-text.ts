import type { Context } from '#server/platform/context.ts';
import { searchText } from '#server/platform/search-text.ts';

/** Call it with the booking locked, after any change to its words, PNRs or ticket numbers. */
export async function refreshSearchText(ctx: Context, id: string): Promise<void> {
  const { number, title, destination, lines } = await ctx.db.booking.findUniqueOrThrow({
    where: { id },
    include: { lines: { select: { confirmationNumber: true, travellers: true } } },
  });
  const references = lines
    .flatMap((line) => [line.confirmationNumber, ...line.travellers.map((each) => each.ticketNumber)])
    // Airlines print a ticket number with and without its dash.
    .flatMap((reference) => (reference ? [reference, reference.replace(/[\s-]/g, '')] : []));
  await ctx.db.booking.update({
    where: { id },
    data: { searchText: searchText(number, title, destination, ...new Set(references)) },
  });
}
