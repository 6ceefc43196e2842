import { OWN_TEXT } from '#server/platform/search-text.ts';
import { dateToDay, formatDay } from '#shared/days.ts';
import { SUPPLIER_PAYMENT_KINDS } from '#shared/features/payables.ts';
import { linkTo } from '#shared/links.ts';
import { BY_NUMBER } from './candidates.ts';
import { joined, type Searchable } from './searchable.ts';

const BY_OWN_NUMBER = { places: [OWN_TEXT], names: [BY_NUMBER] };

/** Whoever may view finance sees all of these. */
export const BOOKS_SEARCHABLES: Searchable[] = [
  {
    type: 'supplierPayments',
    label: 'Supplier payments',
    needs: ['finance:view'],
    source: () => ({ table: 'SupplierPayment', ...BY_OWN_NUMBER }),
    read: async (ctx, id) =>
      (
        await ctx.db.supplierPayment.findMany({
          where: { id },
          include: { supplier: { select: { name: true } } },
        })
      ).map((row) => ({
        id: row.id,
        title: row.number,
        subtitle: joined(
          row.supplier?.name,
          row.voidedAt ? 'Void' : SUPPLIER_PAYMENT_KINDS[row.kind],
          row.reference,
        ),
        money: { amount: Number(row.amount), currency: row.currency },
        url: linkTo.supplierPayment(row.id),
      })),
  },
  {
    type: 'vouchers',
    label: 'Vouchers',
    needs: ['finance:view'],
    source: () => ({ table: 'Voucher', ...BY_OWN_NUMBER }),
    read: async (ctx, id) =>
      (await ctx.db.voucher.findMany({ where: { id } })).map((row) => ({
        id: row.id,
        title: row.number,
        subtitle: joined(
          row.payee ?? row.description,
          row.voidReason ? 'Void' : formatDay(dateToDay(row.date)),
        ),
        money: { amount: Number(row.amount), currency: 'PHP' },
        url: linkTo.voucher(row.id),
      })),
  },
];
