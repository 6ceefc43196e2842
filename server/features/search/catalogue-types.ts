import { inColumn, OWN_TEXT } from '#server/platform/search-text.ts';
import { SUPPLIER_TYPES } from '#shared/features/catalogue.ts';
import { linkTo } from '#shared/links.ts';
import { visibleOffers } from '../catalogue/offers.ts';
import { packageView, WITH_LINES } from '../catalogue/package-view.ts';
import { WITH_SUPPLIER } from '../catalogue/pricing.ts';
import { serviceView } from '../catalogue/services.ts';
import { visibleSuppliers } from '../catalogue/suppliers.ts';
import { plural } from '#shared/text.ts';
import { A_TO_Z, BY_NAME } from './candidates.ts';
import type { Searchable } from './searchable.ts';

const BY_OWN_NAME = { places: [OWN_TEXT], names: [BY_NAME], order: A_TO_Z };

export const CATALOGUE_SEARCHABLES: Searchable[] = [
  {
    type: 'services',
    label: 'Services',
    needs: ['operations:view'],
    source: () => ({
      table: 'Service',
      ...BY_OWN_NAME,
      joins: 'LEFT JOIN "Supplier" s ON s.id = r."supplierId"',
      places: [OWN_TEXT, inColumn('s."sortName"')],
    }),
    read: async (ctx, ids) =>
      (
        await ctx.db.service.findMany({ where: { AND: visibleOffers(), id: ids }, include: WITH_SUPPLIER })
      ).map((row) => {
        const { id, name, supplier, unitPrice: amount, currency } = serviceView(ctx, row);
        return {
          id,
          title: name,
          subtitle: supplier?.name ?? null,
          money: { amount, currency },
          url: linkTo.service(id),
        };
      }),
  },
  {
    type: 'packages',
    label: 'Packages',
    needs: ['operations:view'],
    source: () => ({ table: 'Package', ...BY_OWN_NAME }),
    read: async (ctx, ids) =>
      (await ctx.db.package.findMany({ where: { AND: visibleOffers(), id: ids }, include: WITH_LINES })).map(
        (row) => {
          const { id, name, lines, unitPrice: amount, currency } = packageView(ctx, row);
          return {
            id,
            title: name,
            subtitle: plural(lines.length, 'line'),
            money: { amount, currency },
            url: linkTo.package(id),
          };
        },
      ),
  },
  {
    type: 'suppliers',
    label: 'Suppliers',
    needs: ['operations:view', 'finance:view'],
    source: () => ({ table: 'Supplier', ...BY_OWN_NAME }),
    read: async (ctx, ids) =>
      (await ctx.db.supplier.findMany({ where: { AND: visibleSuppliers(), id: ids } })).map(
        ({ id, name, type }) => ({
          id,
          title: name,
          subtitle: SUPPLIER_TYPES[type],
          money: null,
          url: linkTo.supplier(id),
        }),
      ),
  },
];
