import type { Context } from '#server/platform/context.ts';
import { Prisma } from '#server/platform/db/client.ts';
import { eventRow } from '#server/platform/events.ts';
import { SUPPLIER_TYPES } from '#shared/features/catalogue.ts';
import { fold } from '#shared/text.ts';
import { supplierView, type SupplierView, visibleSuppliers } from '../catalogue/suppliers.ts';
import { supplierColumns } from '../catalogue/write-supplier.ts';
import { insertRows } from './insert-rows.ts';
import type { ImportedSupplier } from './reading/read-suppliers.ts';
import type { Shown } from './row-view.ts';
import type { Store } from './store.ts';

/** By folded name. Of two with one name, the older. */
export async function supplierIds({ db }: Context, names: string[]): Promise<Map<string, string>> {
  const suppliers = await db.supplier.findMany({
    where: { ...visibleSuppliers(), sortName: { in: names.map(fold) } },
    select: { id: true, sortName: true },
    orderBy: { createdAt: 'desc' },
  });
  return new Map(suppliers.map(({ id, sortName }) => [sortName, id]));
}

export async function addSuppliers(
  ctx: Context,
  importId: string,
  suppliers: (Partial<ImportedSupplier> & { id: string; name: string; row?: number })[],
): Promise<void> {
  const createdAt = ctx.clock.now();
  const rows = suppliers.map(({ row: _row, ...fields }) => ({
    ...fields,
    ...supplierColumns(fields),
    createdAt,
  }));
  await insertRows(ctx.db, 'Supplier', rows);
  await insertRows(
    ctx.db,
    'Event',
    rows.map(({ id, name }) => eventRow(ctx, 'supplier.imported', { id }, { importId, name })),
  );
}

const TABLES = { service: Prisma.raw('"Service"'), supplier: Prisma.raw('"Supplier"') };
const IN_USE = {
  // A quote takes a copy of a service, and does not depend on it.
  service: Prisma.sql`false`,
  supplier: Prisma.sql`
    r.id IN (SELECT "supplierId" FROM "Service" WHERE "supplierId" = r.id AND "trashedAt" IS NULL)
    OR r.id IN (
      SELECT "supplierId" FROM "PackageLine" WHERE "supplierId" IS NOT NULL
      UNION SELECT "supplierId" FROM "QuoteLine" WHERE "supplierId" IS NOT NULL
      UNION SELECT "supplierId" FROM "SaleLine" WHERE "supplierId" IS NOT NULL
      UNION SELECT "supplierId" FROM "JournalLine" WHERE "supplierId" IS NOT NULL
    )`,
};

/** Trashes those that this import made, that have no event but its own, and that nothing uses. Returns the others. */
export async function trashUntouched(
  ctx: Context,
  type: keyof typeof TABLES,
  importId: string,
  ids: string[],
): Promise<string[]> {
  await ctx.db.$executeRaw`SELECT 1 FROM ${TABLES[type]} WHERE id = ANY(${ids}::uuid[]) FOR UPDATE`;
  const removed = await ctx.db.$queryRaw<{ id: string; name: string }[]>`
    UPDATE ${TABLES[type]} r SET "trashedAt" = ${ctx.clock.now()}
    WHERE id = ANY(${ids}::uuid[]) AND "trashedAt" IS NULL AND NOT (${IN_USE[type]}) AND (
      SELECT bool_and(data ->> 'importId' IS NOT DISTINCT FROM ${importId}) FROM "Event"
      WHERE "recordType" = ${type} AND "recordId" = r.id::text
    )
    RETURNING id, name`;
  await insertRows(
    ctx.db,
    'Event',
    removed.map(({ id, name }) => eventRow(ctx, `${type}.trashed`, { id }, { importId, name })),
  );
  return ids.filter((id) => !removed.some((row) => row.id === id));
}

function shown(id: string | null, supplier: Pick<SupplierView, keyof ImportedSupplier>): Shown {
  const { name, type, contacts, currency, commissionPercent } = supplier;
  const details = {
    Type: SUPPLIER_TYPES[type],
    Contact: contacts[0]?.email ?? contacts[0]?.phone ?? null,
    Currency: currency,
    ...(commissionPercent !== undefined && { Commission: commissionPercent && `${commissionPercent}%` }),
  };
  return { client: null, record: { id, name, details } };
}

export const supplierStore: Store<ImportedSupplier> = {
  column: 'recordId',
  add: addSuppliers,
  remove: (ctx, importId, ids) => trashUntouched(ctx, 'supplier', importId, ids),
  show: (supplier) => shown(null, supplier),

  async match(ctx, rows, seen) {
    const stored = await supplierIds(
      ctx,
      rows.map(({ name }) => name),
    );
    return rows.map((item) => {
      const key = fold(item.name);
      const [storedId, earlier] = [stored.get(key), seen.get(key)];
      if (storedId ?? earlier)
        return { item, skip: true, match: { likeness: 'sameName', storedId, earlier } };
      seen.set(key, item);
      return { item, skip: false, match: null };
    });
  },

  async showStored(ctx, ids) {
    const suppliers = await ctx.db.supplier.findMany({ where: { id: { in: ids } } });
    return suppliers.map((row) => [row.id, shown(row.trashedAt ? null : row.id, supplierView(ctx, row))]);
  },
};
