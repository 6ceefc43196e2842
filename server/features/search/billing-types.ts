import type { Context } from '#server/platform/context.ts';
import { Prisma } from '#server/platform/db/client.ts';
import { inColumn } from '#server/platform/search-text.ts';
import { linkTo } from '#shared/links.ts';
import { can } from '#shared/permissions.ts';
import { visibleInvoices } from '../invoices/read-invoices.ts';
import { visiblePayments } from '../payments/read-payments.ts';
import { named } from './candidates.ts';
import { inTestMode, NUMBERED, NUMBERED_ROW, numberedHit } from './numbered.ts';
import { joined, type Searchable } from './searchable.ts';

/** For a record that is shown on another's page, which a search for the client already finds. */
const NUMBER_ALONE = { places: [inColumn('lower(r.number)')], names: [named('lower(r.number)')] };

function ofOwnBookings({ actor }: Context): Prisma.Sql[] {
  if (can(actor, 'finance:view')) return [];
  return [Prisma.sql`r."bookingId" IN (SELECT id FROM "Booking" WHERE "ownerId" = ${actor.id}::uuid)`];
}

export const BILLING_SEARCHABLES: Searchable[] = [
  {
    type: 'invoices',
    label: 'Invoices',
    needs: ['finance:view', 'crm:view'],
    source: (ctx) => ({ table: 'Invoice', ...NUMBERED, within: [...ofOwnBookings(ctx), ...inTestMode(ctx)] }),
    read: async (ctx, id) =>
      (
        await ctx.db.invoice.findMany({
          where: { AND: visibleInvoices(ctx), id },
          select: {
            ...NUMBERED_ROW,
            total: true,
            status: true,
            orderReference: true,
            registeredNumber: true,
          },
        })
      ).map((row) =>
        numberedHit(
          linkTo.invoice(row.id),
          row,
          row.total,
          joined(row.status === 'void' ? 'Void' : null, row.orderReference, row.registeredNumber),
        ),
      ),
  },
  {
    type: 'creditNotes',
    label: 'Credit notes',
    needs: ['finance:view', 'crm:view'],
    source: () => ({ table: 'CreditNote', ...NUMBER_ALONE }),
    read: async (ctx, id) =>
      (
        await ctx.db.creditNote.findMany({
          where: { invoice: visibleInvoices(ctx), id },
          select: { id: true, number: true, total: true, voidedAt: true, invoice: { select: NUMBERED_ROW } },
        })
      ).map(({ invoice, total, voidedAt, ...note }) =>
        numberedHit(
          linkTo.invoice(invoice.id),
          { ...invoice, ...note },
          total,
          voidedAt ? 'Void' : invoice.number,
        ),
      ),
  },
  {
    type: 'payments',
    label: 'Payments',
    needs: ['finance:view', 'crm:view'],
    source: (ctx) => ({ table: 'Payment', ...NUMBERED, within: ofOwnBookings(ctx) }),
    read: async (ctx, id) =>
      (
        await ctx.db.payment.findMany({
          where: { AND: visiblePayments(ctx), id },
          select: { ...NUMBERED_ROW, amount: true, reference: true, description: true },
        })
      ).map((row) =>
        numberedHit(linkTo.payment(row.id), row, row.amount, joined(row.reference, row.description)),
      ),
  },
  {
    type: 'refunds',
    label: 'Refunds',
    needs: ['finance:view', 'crm:view'],
    source: () => ({ table: 'Refund', ...NUMBER_ALONE }),
    read: async (ctx, id) =>
      (
        await ctx.db.refund.findMany({
          where: { payment: visiblePayments(ctx), id },
          select: {
            id: true,
            number: true,
            amount: true,
            voidReason: true,
            payment: { select: NUMBERED_ROW },
          },
        })
      ).map(({ payment, amount, voidReason, ...refund }) =>
        numberedHit(
          linkTo.payment(payment.id),
          { ...payment, ...refund },
          amount,
          voidReason ? 'Void' : payment.number,
        ),
      ),
  },
];
