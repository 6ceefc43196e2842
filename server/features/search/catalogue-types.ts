import type { Prisma } from '#server/platform/db/client.ts';
import { searchWords } from '#server/platform/search-text.ts';
import { SUPPLIER_TYPES } from '#shared/features/catalogue.ts';
import { linkTo } from '#shared/links.ts';
import { packagesNamed, servicesNamed, visibleOffers } from '../catalogue/offers.ts';
import { packageView, WITH_LINES } from '../catalogue/package-view.ts';
import { WITH_SUPPLIER } from '../catalogue/pricing.ts';
import { serviceView } from '../catalogue/services.ts';
import { visibleSuppliers } from '../catalogue/suppliers.ts';
import { plural } from '#shared/text.ts';
import { searchable, type Searchable } from './searchable.ts';

const orderBy = [{ sortName: 'asc' as const }, { id: 'asc' as const }];

export const CATALOGUE_SEARCHABLES: Searchable[] = [
  searchable<Prisma.ServiceWhereInput>({
    type: 'services',
    label: 'Services',
    needs: ['operations:view'],
    matching: (_ctx, query) => [visibleOffers(), ...servicesNamed(query)],
    named: (name) => ({ sortName: name }),
    find: async (ctx, query) =>
      (await ctx.db.service.findMany({ ...query, include: WITH_SUPPLIER, orderBy })).map((row) => {
        const { id, name, supplier, unitPrice: amount, currency } = serviceView(ctx, row);
        return {
          id,
          title: name,
          subtitle: supplier?.name ?? null,
          money: { amount, currency },
          url: linkTo.service(id),
        };
      }),
  }),
  searchable<Prisma.PackageWhereInput>({
    type: 'packages',
    label: 'Packages',
    needs: ['operations:view'],
    matching: (_ctx, query) => [visibleOffers(), ...packagesNamed(query)],
    named: (name) => ({ sortName: name }),
    find: async (ctx, query) =>
      (await ctx.db.package.findMany({ ...query, include: WITH_LINES, orderBy })).map((row) => {
        const { id, name, lines, unitPrice: amount, currency } = packageView(ctx, row);
        return {
          id,
          title: name,
          subtitle: plural(lines.length, 'line'),
          money: { amount, currency },
          url: linkTo.package(id),
        };
      }),
  }),
  searchable<Prisma.SupplierWhereInput>({
    type: 'suppliers',
    label: 'Suppliers',
    needs: ['operations:view', 'finance:view'],
    matching: (_ctx, query) => [
      visibleSuppliers(),
      ...searchWords(query).map((word) => ({ searchText: word })),
    ],
    named: (name) => ({ sortName: name }),
    find: async (ctx, query) =>
      (await ctx.db.supplier.findMany({ ...query, orderBy })).map(({ id, name, type }) => ({
        id,
        title: name,
        subtitle: SUPPLIER_TYPES[type],
        money: null,
        url: linkTo.supplier(id),
      })),
  }),
];
