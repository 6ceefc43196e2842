import { needs } from '#server/platform/trpc.ts';
import {
  createPackageInput,
  createServiceInput,
  createSupplierInput,
  listOffersInput,
  listSuppliersInput,
  searchCatalogueInput,
  updatePackageInput,
  updateServiceInput,
  updateSupplierInput,
} from '#shared/features/catalogue.ts';
import { byId } from '#shared/fields.ts';
import { createPackage, getPackage, listPackages, updatePackage } from './packages.ts';
import { searchCatalogue } from './search-catalogue.ts';
import { createService, getService, listServices, updateService } from './services.ts';
import { getSupplier, listSuppliers } from './suppliers.ts';
import { setTrashed } from './trash.ts';
import { createSupplier, updateSupplier } from './write-supplier.ts';

export const catalogueRouter = {
  search: needs('operations:view')
    .input(searchCatalogueInput)
    .query(({ ctx, input }) => searchCatalogue(ctx, input)),
};

export const servicesRouter = {
  list: needs('operations:view')
    .input(listOffersInput.prefault({}))
    .query(({ ctx, input }) => listServices(ctx, input)),
  get: needs('operations:view')
    .input(byId)
    .query(({ ctx, input }) => getService(ctx, input.id)),
  create: needs('operations:create')
    .input(createServiceInput)
    .mutation(({ ctx, input }) => createService(ctx, input)),
  update: needs('operations:edit')
    .input(updateServiceInput)
    .mutation(({ ctx, input }) => updateService(ctx, input)),
  trash: needs('operations:delete')
    .input(byId)
    .mutation(({ ctx, input }) => setTrashed(ctx, 'service', input.id, true)),
  restore: needs('operations:delete')
    .input(byId)
    .mutation(({ ctx, input }) => setTrashed(ctx, 'service', input.id, false)),
};

export const packagesRouter = {
  list: needs('operations:view')
    .input(listOffersInput.prefault({}))
    .query(({ ctx, input }) => listPackages(ctx, input)),
  get: needs('operations:view')
    .input(byId)
    .query(({ ctx, input }) => getPackage(ctx, input.id)),
  create: needs('operations:create')
    .input(createPackageInput)
    .mutation(({ ctx, input }) => createPackage(ctx, input)),
  update: needs('operations:edit')
    .input(updatePackageInput)
    .mutation(({ ctx, input }) => updatePackage(ctx, input)),
  trash: needs('operations:delete')
    .input(byId)
    .mutation(({ ctx, input }) => setTrashed(ctx, 'package', input.id, true)),
  restore: needs('operations:delete')
    .input(byId)
    .mutation(({ ctx, input }) => setTrashed(ctx, 'package', input.id, false)),
};

export const suppliersRouter = {
  list: needs('operations:view', 'finance:view')
    .input(listSuppliersInput.prefault({}))
    .query(({ ctx, input }) => listSuppliers(ctx, input)),
  get: needs('operations:view', 'finance:view')
    .input(byId)
    .query(({ ctx, input }) => getSupplier(ctx, input.id)),
  create: needs('operations:create', 'finance:create')
    .input(createSupplierInput)
    .mutation(({ ctx, input }) => createSupplier(ctx, input)),
  update: needs('operations:edit', 'finance:edit')
    .input(updateSupplierInput)
    .mutation(({ ctx, input }) => updateSupplier(ctx, input)),
  trash: needs('operations:delete', 'finance:delete')
    .input(byId)
    .mutation(({ ctx, input }) => setTrashed(ctx, 'supplier', input.id, true)),
  restore: needs('operations:delete', 'finance:delete')
    .input(byId)
    .mutation(({ ctx, input }) => setTrashed(ctx, 'supplier', input.id, false)),
};
