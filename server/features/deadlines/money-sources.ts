import { Prisma } from '#server/platform/db/client.ts';
import { CURRENCIES, decimalPlaces } from '#shared/currency.ts';
import { REFUNDS_DUE } from '../cancellation/refunds-due.ts';
import { columns, endOf, inDays, NOTICE_DAYS, OF_BOOKING, type Source, withBooking } from './source.ts';

function minorUnits(currency: string): Prisma.Sql {
  const cases = CURRENCIES.map((code) => `WHEN '${code}' THEN ${10 ** decimalPlaces(code)}`);
  return Prisma.raw(`CASE ${currency} ${cases.join(' ')} END`);
}

const OF_INVOICE = {
  problem: `'invoice_' || i.status`,
  recordId: 'i.id',
  subject: 'i.number',
  ownerId: 'coalesce(b."ownerId", c."ownerId")',
  clientId: 'i."clientId"',
  bookingId: 'b.id',
  testUserId: 'i."testUserId"',
  dueAt: endOf('i."nextDueDate"'),
  // A draft's balance does not yet allow for deposits.
  amount: `CASE i.status WHEN 'sent' THEN i.balance - later.amount END`,
  currency: 'i.currency',
};

const OF_PLAN = {
  ...OF_BOOKING,
  problem: `'plan_unpaid'`,
  recordId: 'b.id',
  subject: 'b.title',
  dueAt: endOf('unpaid.day'),
  amount: 'b.total - held.amount - later.amount',
  currency: 'b.currency',
};

/**
 * As `nextDue` has it: all that is late, or else what falls due on the next day. Until a booking is invoiced, its own
 * plan counts, less the deposits held.
 */
export const instalments: Source = (at) => Prisma.sql`
  SELECT ${columns(OF_INVOICE)}
  FROM "Invoice" i JOIN "Client" c ON c.id = i."clientId" LEFT JOIN "Booking" b ON b.id = i."bookingId",
    LATERAL (SELECT coalesce(sum(amount), 0) AS amount FROM "InvoiceInstalment"
      WHERE "invoiceId" = i.id AND "dueDate" > greatest(i."nextDueDate", ${inDays(at, -1)})) later
  WHERE i.status IN ('draft', 'sent') AND i.balance > 0 AND i."nextDueDate" <= ${inDays(at, NOTICE_DAYS)}
  UNION ALL
  SELECT ${columns(OF_PLAN)}
  FROM "Booking" b,
    LATERAL (SELECT coalesce(sum(round(p.deposit * p."exchangeRate" * ${minorUnits('b.currency')}
        / (coalesce(p."depositRate", p."exchangeRate") * ${minorUnits('p.currency')}))), 0) AS amount
      FROM "Payment" p WHERE p."bookingId" = b.id AND p.deposit > 0) held,
    LATERAL (SELECT min(n."dueDate") AS day FROM "BookingInstalment" n
      WHERE n."bookingId" = b.id AND b.total - held.amount > (SELECT coalesce(sum(amount), 0)
        FROM "BookingInstalment" WHERE "bookingId" = b.id AND position > n.position)) unpaid,
    LATERAL (SELECT coalesce(sum(amount), 0) AS amount FROM "BookingInstalment"
      WHERE "bookingId" = b.id AND "dueDate" > greatest(unpaid.day, ${inDays(at, -1)})) later
  WHERE b.status IN ('pending', 'confirmed') AND unpaid.day <= ${inDays(at, NOTICE_DAYS)}
    AND b.id IN (SELECT "bookingId" FROM "BookingInstalment")
    AND NOT EXISTS (SELECT FROM "Invoice" i WHERE i."bookingId" = b.id AND i.status <> 'void')`;

const SOLD_LINES = Prisma.sql`"SaleLine" l ${withBooking('l')} LEFT JOIN "Supplier" s ON s.id = l."supplierId"`;

const OF_SOLD_LINE = {
  ...OF_BOOKING,
  recordId: 'l.id',
  subject: `concat_ws(': ', s.name, l.description)`,
  currency: 'l."costCurrency"',
};

/** The same lines as the Payables list. */
export const supplierPayments: Source = (at) => Prisma.sql`
  SELECT ${columns({
    ...OF_SOLD_LINE,
    problem: `'supplier_unpaid'`,
    dueAt: endOf('l."supplierDueDate"'),
    amount: 'l.cost - l.paid',
  })}
  FROM ${SOLD_LINES}
  WHERE l.cost > l.paid AND l."supplierDueDate" <= ${inDays(at, NOTICE_DAYS)} AND (l.opening OR b.id IS NOT NULL
    OR EXISTS (SELECT FROM "InvoiceLine" n JOIN "Invoice" i ON i.id = n."invoiceId"
      WHERE n."saleLineId" = l.id AND i.status IN ('sent', 'paid')))`;

export const supplierClaims: Source = (at) => Prisma.sql`
  SELECT ${columns({
    ...OF_SOLD_LINE,
    problem: `CASE WHEN l.paid <= l.cost THEN 'supplier_commission'
      WHEN l.commission > l."commissionReceived" THEN 'supplier_both' ELSE 'supplier_refund' END`,
    dueAt: endOf('l."claimDueDate"'),
    amount: 'greatest(l.paid - l.cost, 0) + l.commission - l."commissionReceived"',
  })}
  FROM ${SOLD_LINES}
  WHERE (l.paid > l.cost OR l.commission > l."commissionReceived")
    AND l."claimDueDate" <= ${inDays(at, NOTICE_DAYS)}`;

/** It is the client's money, so it is shown from the first day. */
export const clientRefunds: Source = () => Prisma.sql`
  SELECT ${columns({
    ...OF_BOOKING,
    problem: `'refund_unpaid'`,
    recordId: 'r."paymentId"',
    subject: 'r.number',
    clientId: 'r."clientId"',
    dueAt: endOf('r."dueDate"'),
    amount: 'r.amount',
    currency: 'r.currency',
  })}
  FROM (${REFUNDS_DUE}) r JOIN "Booking" b ON b.id = r."bookingId"`;

/** Penalties grow while a cancellation waits, so finance has until the end of the next day. */
export const changeRequests: Source = () => Prisma.sql`
  SELECT ${columns({
    ...OF_BOOKING,
    problem: `'change_waiting'`,
    recordId: 'b.id',
    subject: 'b.title',
    departure: 'b."startDate"',
    dueAt: endOf(`(r."createdAt" + interval '8 hours')::date + 1`),
  })}
  FROM "ChangeRequest" r JOIN "Booking" b ON b.id = r."bookingId"`;
