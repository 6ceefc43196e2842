import type { Context } from '#server/platform/context.ts';
import type { Prisma } from '#server/platform/db/client.ts';
import { found, invalidField } from '#server/platform/errors.ts';
import type { CreateQuoteInput } from '#shared/features/quotes.ts';
import { type Priced, priceDocument } from './price-document.ts';
import type { WholeQuote } from './quote-view.ts';

interface PricedOptions extends Omit<Priced, 'lines'> {
  options: Prisma.QuoteOptionCreateWithoutQuoteInput[];
}

/** The rows of a revision's options, with the first one's totals. `draft` is the quote whose options these replace. */
export async function priceOptions(
  ctx: Context,
  input: CreateQuoteInput,
  draft?: WholeQuote,
): Promise<PricedOptions> {
  if (!input.options && draft && draft.options.length > 1)
    throw invalidField('options', 'This quote has several options. Send them all.');
  const previous = draft?.options.flatMap(({ lines }) => lines) ?? [];
  // A line keeps its id from save to save, since that is how the next save finds a cost that its saver cannot see.
  const freeIds = new Set(previous.map(({ id }) => id));
  const options: PricedOptions['options'] = [];
  let first: Omit<Priced, 'lines'> | undefined;

  for (const [position, option] of (
    input.options ?? [{ name: draft?.options[0]?.name, lines: [] }]
  ).entries()) {
    const plain = position === 0 ? input.lines : undefined;
    const typed = plain ?? option.lines;
    const path = plain ? 'lines' : `options.${position}.lines`;
    const { lines, ...totals } = await priceDocument(ctx, { ...input, lines: typed }, previous, path);
    const data = lines.map((line, at) => {
      const { id, ageGroup } = typed[at] ?? {};
      return { ...line, ageGroup, id: id && freeIds.delete(id) ? id : undefined };
    });
    options.push({
      revision: draft?.revision ?? 1,
      position,
      name: option.name,
      lines: { createMany: { data } },
    });
    first ??= totals;
  }
  return { ...found(first, 'option'), options };
}
