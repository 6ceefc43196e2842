import { randomUUID } from 'node:crypto';
import type { Context } from '#server/platform/context.ts';
import { eventRow } from '#server/platform/events.ts';
import { type Currency, formatMoney, type Minor } from '#shared/currency.ts';
import { formatValidity } from '#shared/features/catalogue.ts';
import { fold } from '#shared/text.ts';
import { offerColumns, offerView, visibleOffers } from '../catalogue/offers.ts';
import { pricingOf, WITH_SUPPLIER } from '../catalogue/pricing.ts';
import { serviceView } from '../catalogue/services.ts';
import { insertRows } from './insert-rows.ts';
import type { ImportedService } from './reading/read-services.ts';
import type { Shown } from './row-view.ts';
import { addSuppliers, supplierIds, trashUntouched } from './store-suppliers.ts';
import type { Store } from './store.ts';

const LIKENESSES = ['sameValues', 'nameAndDates'] as const;

/** A new season's rate has other dates, and so is no duplicate. */
function keysOf(service: ImportedService): Record<(typeof LIKENESSES)[number], string> {
  const { name, supplier, validFrom, validUntil, description, category, passThrough } = service;
  const { currency, unitPrice, childPrice, costCurrency, unitCost, childCost } = service;
  const identity = [fold(name), fold(supplier ?? ''), validFrom, validUntil];
  const amounts = [currency, unitPrice, childPrice, costCurrency, unitCost, childCost];
  return {
    sameValues: JSON.stringify([identity, amounts, description, category, passThrough]),
    nameAndDates: JSON.stringify(identity),
  };
}

async function storedIds(ctx: Context, names: string[]): Promise<Map<string, string>> {
  const services = await ctx.db.service.findMany({
    where: { AND: visibleOffers(), sortName: { in: names.map(fold) } },
    include: WITH_SUPPLIER,
  });
  return new Map(
    services.flatMap((row) => {
      const keys = keysOf({
        ...offerView(ctx, row),
        ...pricingOf(row),
        supplier: row.supplier?.name ?? null,
      });
      return Object.values(keys).map((key) => [key, row.id] as const);
    }),
  );
}

/** Each supplier that the services name, matched by its name or else made. */
async function suppliersFor(
  ctx: Context,
  importId: string,
  services: ImportedService[],
): Promise<Map<string, string>> {
  const ids = await supplierIds(
    ctx,
    services.flatMap(({ supplier }) => supplier ?? []),
  );
  const made = services.flatMap(({ supplier: name, costCurrency: currency }) => {
    if (!name || ids.has(fold(name))) return [];
    const id = randomUUID();
    ids.set(fold(name), id);
    return { id, name, currency };
  });
  await addSuppliers(ctx, importId, made);
  return ids;
}

type Costs = 'costCurrency' | 'unitCost' | 'childCost';

function shown(id: string | null, service: Omit<ImportedService, Costs> & Partial<ImportedService>): Shown {
  const money = (amount: Minor | null, currency?: Currency): string | null =>
    amount === null ? null : formatMoney(amount, currency);
  const details = {
    Supplier: service.supplier,
    Valid: formatValidity(service),
    ...(service.unitCost !== undefined && { Cost: money(service.unitCost, service.costCurrency) }),
    Price: money(service.unitPrice, service.currency),
    Child: money(service.childPrice, service.currency),
  };
  return { client: null, record: { id, name: service.name, details } };
}

export const serviceStore: Store<ImportedService> = {
  column: 'recordId',
  show: (service) => shown(null, service),

  async match(ctx, rows, seen) {
    const stored = await storedIds(
      ctx,
      rows.map(({ name }) => name),
    );
    return rows.map((item) => {
      const keys = keysOf(item);
      const match =
        LIKENESSES.map((likeness) => ({
          likeness,
          storedId: stored.get(keys[likeness]),
          earlier: seen.get(keys[likeness]),
        })).find(({ storedId, earlier }) => storedId ?? earlier) ?? null;
      const skip = match?.likeness === 'sameValues';
      if (!skip) for (const key of Object.values(keys)) if (!seen.has(key)) seen.set(key, item);
      return { item, match, skip };
    });
  },

  async add(ctx, importId, services) {
    const suppliers = await suppliersFor(ctx, importId, services);
    const createdAt = ctx.clock.now();
    const rows = services.map(({ row: _row, supplier, ...fields }) => ({
      ...fields,
      ...offerColumns(fields),
      supplierId: suppliers.get(fold(supplier ?? '')) ?? null,
      createdAt,
    }));
    await insertRows(ctx.db, 'Service', rows);
    await insertRows(
      ctx.db,
      'Event',
      rows.map(({ id, name }) => eventRow(ctx, 'service.imported', { id }, { importId, name })),
    );
  },

  async remove(ctx, importId, ids) {
    const kept = await trashUntouched(ctx, 'service', importId, ids);
    const services = await ctx.db.service.findMany({
      where: { id: { in: ids } },
      select: { supplierId: true },
    });
    await trashUntouched(
      ctx,
      'supplier',
      importId,
      services.flatMap(({ supplierId }) => supplierId ?? []),
    );
    return kept;
  },

  async showStored(ctx, ids) {
    const services = await ctx.db.service.findMany({ where: { id: { in: ids } }, include: WITH_SUPPLIER });
    return services.map((row) => [
      row.id,
      shown(row.trashedAt ? null : row.id, {
        ...serviceView(ctx, row),
        supplier: row.supplier?.name ?? null,
      }),
    ]);
  },
};
