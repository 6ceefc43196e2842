import type { Block, Column } from '#server/platform/pdf/document.ts';
import { type Currency, formatMoney } from '#shared/currency.ts';
import type { BilledLineView } from './line-view.ts';

const POINTS_PER_CHARACTER = 5.6;

/** A right-aligned column that is wide enough never to break a figure. */
function figuresColumn(heading: string, figures: string[]): Column {
  const longest = Math.max(heading.length, ...figures.map(({ length }) => length));
  return { heading, align: 'right', width: longest * POINTS_PER_CHARACTER + 26 };
}

/** The lines of a quote or an invoice in a PDF. With a package price, they carry no price of their own. */
export function pricedTable(
  lines: (BilledLineView & { dates?: string })[],
  { currency, packagePrice }: { currency: Currency; packagePrice: boolean },
): Block {
  const headings = packagePrice ? ['Qty'] : ['Qty', 'Unit price', 'Amount'];
  const rows = lines.map(({ description, dates, quantity, unitPrice, discountPercent, amount }) => {
    const discount = !packagePrice && discountPercent !== '0' && `Less ${discountPercent}% discount`;
    const prices = packagePrice ? [] : [unitPrice, amount].map((each) => formatMoney(each, currency));
    return {
      item: { text: description, detail: [dates, discount].filter(Boolean).join(' · ') },
      figures: [quantity, ...prices],
    };
  });
  const figuresAt = (index: number): string[] => rows.map(({ figures }) => figures[index] ?? '');
  return {
    type: 'table',
    columns: [{ heading: 'Description' }, ...headings.map((name, at) => figuresColumn(name, figuresAt(at)))],
    rows: rows.map(({ item, figures }) => [item, ...figures]),
  };
}
