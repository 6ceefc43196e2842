import type { Context } from '#server/platform/context.ts';
import { AppError, found } from '#server/platform/errors.ts';
import type { DecimalText, Minor } from '#shared/currency.ts';
import type { CreatePackageInput } from '#shared/features/catalogue.ts';
import type { SaveAsPackageInput } from '#shared/features/quotes.ts';
import { billedLines } from '#shared/lines.ts';
import { shareOfLine } from '#shared/money.ts';
import { can } from '#shared/permissions.ts';
import { createPackage } from '../catalogue/packages.ts';
import type { WholeOption, WholeQuote } from './quote-view.ts';
import { requireQuote } from './read-quotes.ts';

type Line = WholeOption['lines'][number];

interface Share {
  quantity: DecimalText;
  price: Minor;
  cost: Minor | null;
}

/** One traveller's part of a line: a whole quantity where it divides, else one share of its amount. */
function shareOf({ adults, children }: WholeQuote, line: Line, asOne = false): Share {
  const party = { adult: adults, child: children, all: (adults ?? 0) + (children ?? 0) }[
    line.ageGroup ?? 'all'
  ];
  const heads = party || (line.ageGroup ? line.quantity.ceil().toNumber() : 1);
  const keepsUnits = !asOne && (heads === 1 || line.quantity.mod(heads).isZero());
  const each = (unit: bigint): Minor =>
    keepsUnits
      ? Number(unit)
      : shareOfLine({ quantity: line.quantity.toFixed(), unitPrice: Number(unit) }, heads);
  return {
    quantity: keepsUnits ? line.quantity.div(heads).toFixed() : '1',
    price: each(line.unitPrice),
    cost: line.unitCost === null ? null : each(line.unitCost),
  };
}

const isSameThing = (a: Line, b: Line): boolean =>
  (['description', 'kind', 'supplierId', 'costCurrency'] as const).every((field) => a[field] === b[field]);

/** A package is priced per person, with a child's price on the adult's line. */
function packageLines(quote: WholeQuote, lines: Line[]): CreatePackageInput['lines'] {
  const unpaired = new Set(lines.filter(({ ageGroup }) => ageGroup === 'child'));
  const childOf = new Map<Line, Line>();
  for (const adult of lines.filter(({ ageGroup }) => ageGroup === 'adult')) {
    const child = [...unpaired].find((line) => isSameThing(line, adult));
    if (child && unpaired.delete(child)) childOf.set(adult, child);
  }

  return lines
    .filter((line) => line.ageGroup !== 'child' || unpaired.has(line))
    .map((line) => {
      const child = childOf.get(line);
      const asOne = child && shareOf(quote, child).quantity !== shareOf(quote, line).quantity;
      const own = shareOf(quote, line, asOne);
      const nothing = { price: 0, cost: own.cost === null ? null : 0 };
      const forAdult = line.ageGroup === 'child' ? nothing : own;
      const forChild =
        line.ageGroup && { child: own, adult: child ? shareOf(quote, child, asOne) : nothing }[line.ageGroup];
      return {
        description: line.description,
        supplierId: line.supplierId,
        costCurrency: line.costCurrency,
        passThrough: line.kind === 'pass_through',
        quantity: own.quantity,
        unitPrice: forAdult.price,
        unitCost: forAdult.cost,
        childPrice: forChild?.price,
        childCost: forChild?.cost,
      };
    });
}

export async function saveAsPackage(
  ctx: Context,
  input: SaveAsPackageInput,
): Promise<{ id: string; name: string }> {
  if (!can(ctx.actor, 'crm:view')) throw new AppError('NOT_ALLOWED');
  const quote = await requireQuote(ctx, input.id);
  if (quote.testUserId) throw new AppError('TEST_NOT_PACKAGED');
  const option = found(
    quote.options.find(({ id }) => id === input.optionId),
    'option',
  );
  // The catalogue has no line that is paid direct, and as an ordinary one it would be billed.
  const lines = billedLines(option.lines);
  if (lines.length === 0)
    throw new AppError('QUOTE_UNFINISHED', {
      problem: 'Add at least one line that the client pays you for.',
    });
  const { id, name } = await createPackage(ctx, {
    name: input.name,
    category: input.category,
    currency: quote.currency,
    lines: packageLines(quote, lines),
  });
  return { id, name };
}
