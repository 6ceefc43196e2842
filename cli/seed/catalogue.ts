import { folded, idAt, insert, moment, oneIn, pick, plan, roll, type Size } from './sql.ts';
import { DESTINATIONS, FAMILY_NAMES, OCCASIONS } from './words.ts';

export const PAY_DAYS_BEFORE_TRAVEL = 14;

/** Of each of the two kinds: odd suppliers sell flights, and even ones rooms. */
export const supplierPairs = (size: Size): number => oneIn(size, 1000, 3);

const CATEGORIES = ['beach', 'city', 'adventure', 'cultural', 'luxury', 'budget', 'family', 'honeymoon'];

function offers(size: Size, kind: string, count: number, name: string): string[] {
  const at = moment(size, 'n', count);
  return plan(
    kind,
    `SELECT n, ${idAt(kind, at)} AS id, ${at} AS at, ${name} AS name, ${pick(30, CATEGORIES)} AS category,
      (20 + ${roll(31, 300)}) * 10000 AS price,
      (SELECT id FROM suppliers s WHERE s.n = 2 + 2 * (o.n % ${supplierPairs(size)})) AS supplier
    FROM generate_series(1, ${count}) o (n)`,
  );
}

export function catalogue(size: Size): string[] {
  const opened = moment(size, '1', 1);
  const offer = {
    id: 'id',
    name: 'name',
    category: 'category::"CatalogueCategory"',
    currency: `'PHP'`,
    sortName: folded('name'),
    searchText: folded('name', 'category'),
    createdAt: 'at',
  };
  const priced = {
    supplierId: 'supplier',
    passThrough: false,
    unitPrice: 'price',
    costCurrency: `'PHP'`,
    unitCost: 'price / 100 * 85',
  };
  const place = pick(32, DESTINATIONS);
  return [
    ...plan(
      'suppliers',
      `SELECT n, ${idAt('supplier', opened)} AS id, ${opened} AS at,
        ${pick(33, FAMILY_NAMES)} || CASE n % 2 WHEN 1 THEN ' Air ' || ${pick(34, ['Services', 'Tickets', 'Consolidators'])}
          ELSE ' ' || ${place} || ' ' || ${pick(35, ['Hotel', 'Resort', 'Suites'])} END AS name
      FROM generate_series(1, ${2 * supplierPairs(size)}) n`,
    ),
    insert(
      'Supplier',
      {
        id: 'id',
        name: 'name',
        type: `CASE n % 2 WHEN 1 THEN 'airline' ELSE 'hotel' END::"SupplierType"`,
        payDaysBeforeTravel: PAY_DAYS_BEFORE_TRAVEL,
        sortName: folded('name'),
        searchText: folded('name'),
        createdAt: 'at',
      },
      'suppliers',
    ),
    ...offers(
      size,
      'services',
      oneIn(size, 100, 5),
      `${place} || ' ' || ${pick(36, ['day tour', 'transfer', 'room', 'cruise'])}`,
    ),
    insert('Service', { ...offer, ...priced }, 'services'),
    ...offers(size, 'packages', oneIn(size, 500, 3), `${place} || ' ' || ${pick(37, OCCASIONS)}`),
    insert('Package', offer, 'packages'),
    insert(
      'PackageLine',
      {
        id: idAt('package line', 'at'),
        packageId: 'id',
        position: 0,
        description: `'Hotel and tours'`,
        quantity: 1,
        ...priced,
      },
      'packages',
    ),
  ];
}
