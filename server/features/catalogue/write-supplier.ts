import { type Context, inTransaction } from '#server/platform/context.ts';
import { AppError, found } from '#server/platform/errors.ts';
import { changesBetween, recordEvent } from '#server/platform/events.ts';
import { searchText } from '#server/platform/search-text.ts';
import type { Contact, CreateSupplierInput, UpdateSupplierInput } from '#shared/features/catalogue.ts';
import { can } from '#shared/permissions.ts';
import { readPhone } from '#shared/phones.ts';
import { fold } from '#shared/text.ts';
import { given } from './pricing.ts';
import { getSupplier, supplierView, type SupplierView, visibleSuppliers } from './suppliers.ts';

/** Drops blank contacts, and writes each known phone number one way. */
export function supplierColumns({ name, contacts: typed = [], address }: CreateSupplierInput): {
  contacts: Contact[];
  sortName: string;
  searchText: string;
} {
  const contacts = typed
    .map(({ name = null, role = null, email = null, phone = null }) => ({
      name,
      role,
      email,
      phone: phone && (readPhone(phone) ?? phone),
    }))
    .filter((contact) => Object.values(contact).some(Boolean));
  const reachedBy = contacts.flatMap((contact) => [contact.name, contact.email, contact.phone]);
  return { contacts, sortName: fold(name), searchText: searchText(name, address, ...reachedBy) };
}

export function createSupplier(ctx: Context, input: CreateSupplierInput): Promise<SupplierView> {
  return inTransaction(ctx, async (ctx) => {
    const supplier = await ctx.db.supplier.create({
      data: { ...input, ...supplierColumns(input), createdAt: ctx.clock.now() },
    });
    await recordEvent(ctx, 'supplier.created', supplier, { name: supplier.name });
    return supplierView(ctx, supplier);
  });
}

/** A field that is left out stays as it was, and so does a commission rate that the saver cannot see. */
export function updateSupplier(
  ctx: Context,
  { id, version, commissionPercent, ...fields }: UpdateSupplierInput,
): Promise<SupplierView> {
  const input = given({ ...fields, ...(can(ctx.actor, 'costs:view') && { commissionPercent }) });
  return inTransaction(ctx, async (ctx) => {
    const row = await ctx.db.supplier.findFirst({ where: { ...visibleSuppliers(), id } });
    const before = supplierView(ctx, found(row, 'supplier'));
    const { count } = await ctx.db.supplier.updateMany({
      where: { id, version },
      data: { ...input, ...supplierColumns({ ...before, ...input }), version: { increment: 1 } },
    });
    if (count === 0 || before.version !== version)
      throw new AppError('STALE_VERSION', { record: 'supplier' });

    const after = await getSupplier(ctx, id);
    const changes = changesBetween(before, { ...after, version });
    if (Object.keys(changes).length > 0)
      await recordEvent(ctx, 'supplier.updated', { id }, { name: after.name, changes });
    return after;
  });
}
