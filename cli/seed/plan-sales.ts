import { PAY_DAYS_BEFORE_TRAVEL, supplierPairs } from './catalogue.ts';
import { daysAfter, idAt, moment, numbered, oneIn, pick, plan, roll, type Size } from './sql.ts';
import { DESTINATIONS, OCCASIONS } from './words.ts';

export const DAYS_TO_ANSWER = 14;
const DAYS_TO_PAY = 14;

/** One of the four accounts that every agency starts with. */
export const cashAccount = (place: string | number): string =>
  `('00000000-0000-7000-8000-00000000000' || ${place})::uuid`;

/** Two quotes in three go to a new client, and the rest to an earlier one. Three in five are accepted. */
function quotes(size: Size): string[] {
  const { today } = size;
  const newest = '(2 * n - 1)';
  return [
    ...plan(
      'drafted',
      `SELECT n, ${moment(size, newest, size.clients)} + interval '1 minute' AS at,
        CASE WHEN n % 3 > 0 THEN ${newest} ELSE 1 + ${roll(40, newest)} END AS "clientNumber",
        ${pick(41, DESTINATIONS)} AS place, 1 + ${roll(42, 4)} AS adults, 3 + ${roll(43, 7)} AS nights
      FROM generate_series(1, ${oneIn(size, 2)}) n`,
    ),
    ...plan(
      'quotes',
      `SELECT d.*, c.id AS client, c.owner, c.name, c.address FROM (
        SELECT *, ${idAt('quote', 'at')} AS id, ${numbered('QT', 'at')} AS number,
          CASE WHEN n % 2 = 0 THEN ${idAt('enquiry', 'at')} END AS enquiry,
          place || ' ' || ${pick(44, OCCASIONS)} AS title, at::date + 25 + ${roll(45, 90)} AS leaves,
          (40 + ${roll(46, 300)}) * 10000 AS fare,
          CASE WHEN ${roll(47, 3)} = 0 THEN (30 + ${roll(48, 250)}) * 10000 ELSE 0 END AS room,
          CASE WHEN n % 5 IN (1, 2, 3) THEN 'accepted' WHEN at::date + ${DAYS_TO_ANSWER} >= ${today} THEN 'pending'
            WHEN n % 5 = 4 THEN 'declined' ELSE 'expired' END AS status,
          ${daysAfter(size, 'at', roll(49, 4))} AS answered
        FROM drafted) d JOIN clients c ON c.n = "clientNumber"`,
    ),
    ...plan(
      'lines',
      `SELECT l.*, s.id AS supplier, adults::bigint * price AS amount, adults::bigint * "unitCost" AS cost FROM (
        SELECT 2 * n + position AS n, n AS quote, at, position, adults, price,
          price / 100 * (82 + ${roll(50, 11, '2 * n + position')}) AS "unitCost",
          CASE position WHEN 0 THEN 'Return flights to ' ELSE 'Hotel in ' END || place AS description,
          1 + position + 2 * ${roll(51, supplierPairs(size))} AS "supplierNumber"
        FROM quotes, LATERAL (VALUES (0, fare), (1, room)) priced (position, price) WHERE price > 0
      ) l JOIN suppliers s ON s.n = "supplierNumber"`,
    ),
  ];
}

/** Each accepted quote is booked and invoiced at once. One client in a hundred never pays, or pays only half. */
function sales(size: Size): string[] {
  const { today } = size;
  const method = pick(52, [
    'cash',
    'bank_transfer',
    'bank_transfer',
    'bank_transfer',
    'card',
    'cheque',
    'gcash',
    'maya',
  ]);
  return [
    ...plan(
      'sales',
      `SELECT *, ${idAt('booking', 'at')} AS id, ${idAt('invoice', 'at')} AS invoice,
        ${numbered('BK', 'at')} AS number, ${numbered('INV', 'at')} AS "invoiceNumber",
        at::date + ${DAYS_TO_PAY} AS due, leaves + nights < ${today} AS "isOver",
        CASE WHEN "paidAt" >= ${today} OR n % 200 = 11 THEN 0 WHEN n % 200 = 6 THEN total / 2 ELSE total END AS paid,
        ${cashAccount(`CASE method WHEN 'cash' THEN 1 WHEN 'gcash' THEN 3 WHEN 'maya' THEN 4 ELSE 2 END`)} AS account
      FROM (SELECT n, id AS quote, client, owner, name, address, title, place, leaves, nights, answered AS at, total, margin,
          answered + ${roll(53, DAYS_TO_PAY)} * interval '1 day' + interval '2 minutes' AS "paidAt", ${method} AS method
        FROM quotes JOIN (SELECT quote AS n, sum(amount)::bigint AS total, sum(amount - cost)::bigint AS margin
          FROM lines GROUP BY quote) totals USING (n)
        WHERE status = 'accepted') sold`,
    ),
    ...plan(
      'sold',
      `SELECT l.n, ${idAt('sale line', 's.at', 'l.n')} AS id, s.at, position, description, adults, price, "unitCost", amount, cost,
        supplier, s.id AS sale, invoice, client, account, s.n AS "saleNumber", leaves - ${PAY_DAYS_BEFORE_TRAVEL} AS due
      FROM lines l JOIN sales s ON s.n = l.quote`,
    ),
    ...plan(
      'payments',
      `SELECT n, ${idAt('payment', '"paidAt"')} AS id, ${numbered('PAY', '"paidAt"')} AS number, "paidAt" AS at,
        paid AS amount, (margin * paid / total)::bigint AS earned, paid = total AS settles, method, account, client,
        id AS sale, invoice, "invoiceNumber"
      FROM sales WHERE paid > 0`,
    ),
    ...plan(
      'payouts',
      `SELECT n, ${idAt('payout', 'at')} AS id, ${numbered('SP', 'at')} AS number, at, line, cost, supplier, sale, client, account
      FROM (SELECT n, due + at::time AS at, id AS line, cost, supplier, sale, client, account
        FROM sold WHERE due < ${today}) due`,
    ),
  ];
}

export function planSales(size: Size): string[] {
  return [...quotes(size), ...sales(size)];
}
