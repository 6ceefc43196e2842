import { needs } from '#server/platform/trpc.ts';
import { createSupplierInput } from '#shared/features/catalogue.ts';
import { listInput } from '#shared/lists.ts';
import { createSupplier, listSuppliers } from './suppliers.ts';

export const suppliersRouter = {
  list: needs('operations:view', 'finance:view')
    .input(listInput.prefault({}))
    .query(({ ctx, input }) => listSuppliers(ctx, input)),
  create: needs('operations:create', 'finance:create')
    .input(createSupplierInput)
    .mutation(({ ctx, input }) => createSupplier(ctx, input)),
};
