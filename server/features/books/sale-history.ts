import type { Context } from '#server/platform/context.ts';
import { PREPARED, Prisma } from '#server/platform/db/client.ts';
import type { Minor } from '#shared/currency.ts';
import type { Day } from '#shared/days.ts';
import { figuresOf, MOVES, type Moves, STANDING } from './sale-figures.ts';

const RECORDED = [...STANDING, 'unbilledPrice', 'unbilledMargin'] as const;

export interface SaleHistory {
  /** What the journal says, day by day. */
  posted: (Moves & { day: Day })[];
  /** What the sale's ledger holds so far. */
  recorded: (Record<(typeof RECORDED)[number], Minor> & { day: Day })[];
  /** A booking's lines that are on no issued invoice, as they are now. */
  unbilled: { price: Minor; margin: Minor };
}

type Row<Name extends string> = Record<Name, Minor | null> & { saleId: string; day: Day };

interface Rows {
  posted: Row<keyof Moves>[];
  recorded: Row<(typeof RECORDED)[number]>[];
  unbilled: Omit<Row<'price' | 'margin'>, 'day'>[];
}

function postedOf(ids: string[]): Prisma.Sql {
  return Prisma.sql`
    SELECT "saleId", day::text,
      sum(amount) FILTER (WHERE account = 'receivable' AND kind IN ('invoice_issued', 'credit_note'))::bigint AS price,
      sum(-amount) FILTER (WHERE account = 'commission'
        AND kind NOT IN ('opening', 'supplier_commission_due', 'supplier_paid_us'))::bigint AS margin,
      sum(-amount) FILTER (WHERE account IN ('receivable', 'client_credit')
        AND kind NOT IN ('opening', 'invoice_issued', 'credit_note'))::bigint AS collected,
      sum(-amount) FILTER (WHERE account = 'client_credit' AND kind = 'opening')::bigint AS "broughtIn",
      sum(amount) FILTER (WHERE account IN ('supplier_payable', 'due_from_suppliers')
        AND kind = 'supplier_paid')::bigint AS "paidOut",
      sum(-amount) FILTER (WHERE account IN ('due_from_suppliers', 'commission')
        AND kind = 'supplier_paid_us')::bigint AS "fromSuppliers",
      sum(-amount) FILTER (WHERE account = 'exchange_difference' AND kind <> 'opening')::bigint AS exchange
    FROM "JournalLine" WHERE "saleId" = ANY(${ids}::uuid[]) GROUP BY "saleId", day`;
}

function recordedOf(ids: string[]): Prisma.Sql {
  return Prisma.sql`
    SELECT "saleId", day::text, collected, earned, "fromSuppliers", exchange, held, "unbilledPrice", "unbilledMargin"
    FROM "SaleChange" WHERE "saleId" = ANY(${ids}::uuid[])`;
}

function unbilledOf(ids: string[]): Prisma.Sql {
  return Prisma.sql`
    SELECT b.id AS "saleId", sum(l."baseAmount")::bigint AS price, sum(l."baseAmount" - l."baseCost")::bigint AS margin
    FROM "Booking" b JOIN "SaleLine" l ON l."bookingId" = b.id
    WHERE b.id = ANY(${ids}::uuid[]) AND (l.status <> 'cancelled' OR l.cost > 0) AND l.kind <> 'paid_direct'
      AND NOT EXISTS (
        SELECT 1 FROM "InvoiceLine" billed JOIN "Invoice" i ON i.id = billed."invoiceId"
        WHERE billed."saleLineId" = l.id AND i.status NOT IN ('draft', 'void'))
    GROUP BY b.id`;
}

/** One query, however many sales. */
export async function readSales(ctx: Context, ids: string[]): Promise<(saleId: string) => SaleHistory> {
  const all = (rows: Prisma.Sql): Prisma.Sql =>
    Prisma.sql`(SELECT coalesce(json_agg(r), '[]') FROM (${rows}) r)`;
  const [{ posted, recorded, unbilled }] = await ctx.db.$queryRaw<[Rows]>`${PREPARED}
    SELECT ${all(postedOf(ids))} AS posted, ${all(recordedOf(ids))} AS recorded, ${all(unbilledOf(ids))} AS unbilled`;

  return (id) => {
    const ofSale = <Name extends string>(
      rows: Row<Name>[],
      names: readonly Name[],
    ): (Record<Name, Minor> & { day: Day })[] =>
      rows
        .filter(({ saleId }) => saleId === id)
        .map((row) => ({ ...figuresOf(names, (name) => row[name] ?? 0), day: row.day }));
    const booked = unbilled.find(({ saleId }) => saleId === id);
    return {
      posted: ofSale(posted, MOVES),
      recorded: ofSale(recorded, RECORDED),
      unbilled: { price: booked?.price ?? 0, margin: booked?.margin ?? 0 },
    };
  };
}
