import { type Context, inTransaction } from '#server/platform/context.ts';
import type { Prisma } from '#server/platform/db/client.ts';
import { recordEvent } from '#server/platform/events.ts';
import { readPage } from '#server/platform/paging.ts';
import { searchWords } from '#server/platform/search-text.ts';
import type { CreateSupplierInput } from '#shared/features/catalogue.ts';
import type { ListInput, Page } from '#shared/lists.ts';
import { fold } from '#shared/text.ts';

export interface SupplierRef {
  id: string;
  name: string;
}

export const SUPPLIER_REF = { select: { id: true, name: true } } as const;

export function visibleSuppliers(): Prisma.SupplierWhereInput {
  return { trashedAt: null };
}

export function listSuppliers(ctx: Context, input: ListInput): Promise<Page<SupplierRef>> {
  return readPage(input, {
    sort: { field: 'sortName', type: 'text', order: 'asc' },
    where: [visibleSuppliers(), ...searchWords(input.search).map((word) => ({ sortName: word }))],
    find: (query) => ctx.db.supplier.findMany(query),
    count: (query) => ctx.db.supplier.count(query),
    view: ({ id, name }) => ({ id, name }),
  });
}

export function createSupplier(ctx: Context, { name }: CreateSupplierInput): Promise<SupplierRef> {
  return inTransaction(ctx, async (ctx) => {
    const supplier = await ctx.db.supplier.create({
      data: { name, sortName: fold(name), createdAt: ctx.clock.now() },
      ...SUPPLIER_REF,
    });
    await recordEvent(ctx, 'supplier.created', supplier, { name });
    return supplier;
  });
}
