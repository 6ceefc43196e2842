import type { Context } from '#server/platform/context.ts';
import type { Prisma } from '#server/platform/db/client.ts';
import { found } from '#server/platform/errors.ts';
import type { Supplier } from '#server/platform/generated/client.ts';
import { readPage } from '#server/platform/paging.ts';
import { searchWords } from '#server/platform/search-text.ts';
import type { DecimalText } from '#shared/currency.ts';
import type { Instant } from '#shared/days.ts';
import type { Contact, ListSuppliersInput } from '#shared/features/catalogue.ts';
import type { Page } from '#shared/lists.ts';
import { can } from '#shared/permissions.ts';

export interface SupplierRef {
  id: string;
  name: string;
}

export const SUPPLIER_REF = { select: { id: true, name: true } } as const;

export interface SupplierView extends Pick<
  Supplier,
  | 'id'
  | 'name'
  | 'type'
  | 'currency'
  | 'terms'
  | 'payDaysAfterSale'
  | 'payDaysBeforeTravel'
  | 'address'
  | 'notes'
  | 'version'
> {
  contacts: Contact[];
  /** Absent without `costs:view`. */
  commissionPercent?: DecimalText | null;
  trashed: boolean;
  createdAt: Instant;
}

export function supplierView({ actor }: Context, supplier: Supplier): SupplierView {
  const { id, name, type, currency, terms, address, notes, version } = supplier;
  return {
    id,
    name,
    type,
    currency,
    terms,
    payDaysAfterSale: supplier.payDaysAfterSale,
    payDaysBeforeTravel: supplier.payDaysBeforeTravel,
    address,
    notes,
    version,
    // jsonb keeps keys in an order of its own.
    contacts: (supplier.contacts as Contact[]).map(({ name, role, email, phone }) => ({
      name,
      role,
      email,
      phone,
    })),
    ...(can(actor, 'costs:view') && { commissionPercent: supplier.commissionPercent?.toString() ?? null }),
    trashed: supplier.trashedAt !== null,
    createdAt: supplier.createdAt.toISOString(),
  };
}

export function visibleSuppliers(): Prisma.SupplierWhereInput {
  return { trashedAt: null };
}

/** Also one in the trash, whose page offers to restore it. */
export async function getSupplier(ctx: Context, id: string): Promise<SupplierView> {
  return supplierView(ctx, found(await ctx.db.supplier.findUnique({ where: { id } }), 'supplier'));
}

export function listSuppliers(ctx: Context, input: ListSuppliersInput): Promise<Page<SupplierView>> {
  return readPage(input, {
    sort: { field: 'sortName', type: 'text', order: 'asc' },
    where: [
      visibleSuppliers(),
      { type: input.type },
      ...searchWords(input.search).map((word) => ({ searchText: word })),
    ],
    find: (query) => ctx.db.supplier.findMany(query),
    count: (query) => ctx.db.supplier.count(query),
    view: (supplier) => supplierView(ctx, supplier),
  });
}
