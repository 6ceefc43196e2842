import type { Prisma } from '#server/platform/db/client.ts';
import { planOf, termsView, type WholeQuote } from './quote-view.ts';

type Wording = Omit<
  Prisma.QuoteRevisionCreateManyQuoteInput,
  'revision' | 'status' | 'sentAt' | 'validUntil'
>;

/** What a revision says, apart from its options. */
export function copyOfWording(quote: WholeQuote): Wording {
  const { title, destination, startDate, endDate, currency, exchangeRate } = quote;
  return {
    title,
    destination,
    startDate,
    endDate,
    currency,
    exchangeRate,
    ...termsView(quote),
    plan: planOf(quote),
  };
}

/** Row for row, so that costs are copied even for someone who may not see them. */
export function copyOfOptions(
  quote: WholeQuote,
  revision: number,
): Prisma.QuoteOptionCreateWithoutQuoteInput[] {
  return quote.options.map(({ position, name, lines }) => ({
    revision,
    position,
    name,
    lines: {
      createMany: { data: lines.map(({ id: _id, optionId: _option, supplier: _supplier, ...line }) => line) },
    },
  }));
}
