import * as z from 'zod';
import { id, text } from '#shared/fields.ts';
import type { ListInput, Page } from '#shared/lists.ts';
import { invalidField } from './errors.ts';

type Order = 'asc' | 'desc';

const SORT_VALUES = {
  text: text(2000),
  number: z
    .string()
    .regex(/^-?\d{1,15}$/)
    .transform(Number),
  time: z.iso.datetime().regex(/^[12]/),
};

/** A column that a list can be sorted by. It is never null, and has an index on `(field, id)`. */
export interface Sort<Field extends string> {
  field: Field;
  type: keyof typeof SORT_VALUES;
  /** Unless the caller asks for the other. */
  order: Order;
}

export const NEWEST_FIRST: Sort<'createdAt'> = { field: 'createdAt', type: 'time', order: 'desc' };

type Sortable<Field extends string> = { id: string } & Record<Field, string | number | bigint | Date>;

interface Source<Field extends string, Where, Row, Item> {
  sort: Sort<Field>;
  /** The entity's visibility filter and the caller's filters, all of which must hold. */
  where: Where[];
  /**
   * Rows that are out of view because of another table, such as those of a client in the trash. No row may match two.
   * They are few, so the total is found by taking them away, which saves a join for every other row.
   */
  hidden?: Where[];
  find(query: {
    where: { AND: Where[] };
    orderBy: Partial<Record<Field | 'id', Order>>[];
    take: number;
  }): Promise<Row[]>;
  count(query: { where: { AND: Where[] } }): Promise<number>;
  view(row: Row): Item;
}

function cursorAt<Field extends string>(row: Sortable<Field>, field: Field): string {
  const value: string | number | bigint | Date = row[field];
  const position = [field, value instanceof Date ? value.toISOString() : String(value), row.id];
  return Buffer.from(JSON.stringify(position)).toString('base64url');
}

function rowsAfter(cursor: string, { field, type }: Sort<string>, order: Order): object {
  try {
    const position: unknown = JSON.parse(Buffer.from(cursor, 'base64url').toString());
    const [, value, lastId] = z.tuple([z.literal(field), SORT_VALUES[type], id]).parse(position);
    const [past, from] = order === 'asc' ? ['gt', 'gte'] : ['lt', 'lte'];
    // The first condition repeats the others in the form that an index can start from.
    return { [field]: { [from]: value }, OR: [{ [field]: { [past]: value } }, { id: { [past]: lastId } }] };
  } catch {
    throw invalidField('cursor', 'It does not belong to this list. Start again from the first page.');
  }
}

/** Counts the rows that match all of `where` and none of `hidden`. */
export async function countShown<Where>(
  source: Pick<Source<string, Where, unknown, unknown>, 'where' | 'hidden' | 'count'>,
): Promise<number> {
  const count = (...more: Where[]): Promise<number> =>
    source.count({ where: { AND: [...source.where, ...more] } });
  const [all, ...hidden] = await Promise.all([count(), ...(source.hidden ?? []).map((each) => count(each))]);
  // A row may be added and hidden between the two counts.
  return Math.max(
    0,
    hidden.reduce((left, each) => left - each, all),
  );
}

/** One page, found by the last row's sort value rather than by an offset, so a deep page costs what the first does. */
export async function readPage<Field extends string, Where, Row extends Sortable<Field>, Item>(
  // A caller that reads every page passes the first one's total, to save counting again.
  input: ListInput & { knownTotal?: number },
  source: Source<Field, Where, Row, Item>,
): Promise<Page<Item>> {
  const { sort, hidden = [] } = source;
  const where = [...source.where, ...hidden.map((each) => ({ NOT: each }) as Where)];
  const order = input.order ?? sort.order;
  const after = input.cursor ? [rowsAfter(input.cursor, sort, order) as Where] : [];
  const orderBy = [{ [sort.field]: order }, { id: order }] as Partial<Record<Field | 'id', Order>>[];

  // What a search finds mostly fits on one page, and then needs no count.
  const isCountedAtOnce = input.knownTotal === undefined && (input.cursor ?? !input.search);
  const [rows, total] = await Promise.all([
    source.find({ where: { AND: [...where, ...after] }, orderBy, take: input.limit + 1 }),
    isCountedAtOnce ? countShown(source) : input.knownTotal,
  ]);
  const last = rows.length > input.limit ? rows[input.limit - 1] : undefined;
  const isWholeList = !input.cursor && !last;

  return {
    items: rows.slice(0, input.limit).map((row) => source.view(row)),
    total: isWholeList ? rows.length : (total ?? (await countShown(source))),
    nextCursor: last ? cursorAt(last, sort.field) : null,
  };
}
