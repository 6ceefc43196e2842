import type { Day } from '#shared/days.ts';
import type { DateOrder, RowNote } from '#shared/features/imports.ts';
import { forEachPaced } from '#server/platform/tables/paced.ts';
import { type ColumnOrder, orderFinder, readBirthday } from './birthdays.ts';
import type { Column } from './columns.ts';
import type { Source } from './source.ts';

interface DateOrders {
  byColumn: Map<number, DateOrder>;
  /** A date whose column does not settle its order, so that a person has to. */
  question: ColumnOrder['ambiguous'];
  warnings: RowNote[];
}

/**
 * A spreadsheet set to month first turns a typed 03/04/1990 into March 4, and leaves 25/04/1990 as text.
 * The sign is a column where every date cell could be swapped, and no date left as text could.
 */
function swappedBySpreadsheet({ format, rows }: Source, { index }: Column, today: Day): RowNote[] {
  if (format !== 'xlsx') return [];
  const dates = rows.filter(({ cells }) => /^\d{4}-\d\d-\d\d$/.test(cells[index] ?? ''));
  if (dates.some(({ cells }) => Number(cells[index]?.slice(8)) > 12)) return [];
  const leftAsText = rows.find(({ cells }) => /^\d\d?[/-]\d\d?[/-]\d+$/.test(cells[index] ?? ''));
  const { dmy, mdy } = readBirthday(leftAsText?.cells[index] ?? '', today);
  if (!dmy === !mdy) return [];
  return dates
    .filter(({ cells }) => cells[index]?.slice(5, 7) !== cells[index]?.slice(8))
    .map(({ number, cells }) => ({
      row: number,
      reason: `Check the birthday ${cells[index]}: the spreadsheet may have swapped its day and month as it was typed.`,
    }));
}

/** Each birthday column is read in one order throughout: the chosen one, else the one that it proves. */
export async function findDateOrders(
  source: Source,
  columns: Column[],
  chosen: DateOrder | undefined,
  today: Day,
): Promise<DateOrders> {
  const orders: DateOrders = { byColumn: new Map(), question: null, warnings: [] };
  for (const column of columns.filter(({ field }) => field === 'birthday')) {
    const finder = orderFinder(today);
    await forEachPaced(source.rows, ({ number, cells }) => finder.see(number, cells[column.index] ?? ''));
    const { order: proven, ambiguous } = finder.result();
    const order = chosen ?? proven;
    if (order) orders.byColumn.set(column.index, order);
    if (!proven) orders.question ??= ambiguous;
    orders.warnings = orders.warnings.concat(swappedBySpreadsheet(source, column, today));
  }
  return orders;
}
