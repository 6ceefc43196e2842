import { BASE_CURRENCY, type Minor } from '#shared/currency.ts';
import { convert, timesCount } from '#shared/money.ts';
import type { CatalogueItem } from '#web/features/catalogue/use-catalogue-search.ts';
import { allLines, type LinesForm, type LineValues, newLine, readPricing } from './document-values.ts';

/**
 * The catalogue's prices are for one person, so quantities follow the travellers, and children who pay or cost
 * differently get a line of their own. A price in a currency with no rate on this document is left blank.
 */
export function catalogueLines(item: CatalogueItem, form: LinesForm): LineValues[] {
  const { currency = BASE_CURRENCY, exchangeRate } = form;
  const children = form.children || 0;
  const adults = form.adults || (children ? 0 : 1);
  const typedRate = (code: string): string | null =>
    allLines(form).find((line) => line.costCurrency === code && line.costRate)?.costRate ?? null;
  const from = readPricing(item.currency, typedRate(item.currency));
  const to = readPricing(currency, exchangeRate);
  const priced = (amount: Minor): Minor | null =>
    item.currency === currency ? amount : from && to ? convert(amount, from, to) : null;

  return item.lines.flatMap((line) => {
    const { description, supplier, supplierId, childPrice, childCost = null, unitCost = null } = line;
    const costCurrency =
      line.passThrough || line.costCurrency === currency ? null : (line.costCurrency ?? null);
    const forHeads = (heads: number, changes?: Partial<LineValues>): LineValues[] =>
      heads === 0
        ? []
        : [
            newLine({
              catalogueLineId: line.id,
              description,
              supplier,
              supplierId,
              unitCost,
              costCurrency,
              kind: line.passThrough ? 'pass_through' : 'standard',
              quantity: timesCount(line.quantity, heads),
              unitPrice: priced(line.unitPrice),
              costRate: costCurrency && typedRate(costCurrency),
              ...changes,
            }),
          ];
    if (children === 0 || (childPrice === null && childCost === null)) return forHeads(adults + children);
    return [
      ...forHeads(adults, { ageGroup: 'adult' }),
      ...forHeads(children, {
        ageGroup: 'child',
        unitPrice: priced(childPrice ?? line.unitPrice),
        unitCost: childCost ?? unitCost,
      }),
    ];
  });
}
