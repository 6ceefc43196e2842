import { type Context, inTransaction } from '#server/platform/context.ts';
import type { Prisma } from '#server/platform/db/client.ts';
import { AppError, found } from '#server/platform/errors.ts';
import { changesBetween, recordEvent } from '#server/platform/events.ts';
import { readPage } from '#server/platform/paging.ts';
import { type Currency, formatMoney, MAX_AMOUNT } from '#shared/currency.ts';
import type { CreatePackageInput, ListOffersInput, UpdatePackageInput } from '#shared/features/catalogue.ts';
import type { Page } from '#shared/lists.ts';
import { OFFER_SORTS, offerColumns, offersMatching, packagesNamed, visibleOffers } from './offers.ts';
import { type PackageRow, packageView, type PackageView, WITH_LINES } from './package-view.ts';
import { checkSuppliers, given, newPricing, revisedPricing } from './pricing.ts';

/** Also one in the trash, whose page offers to restore it. */
export async function getPackage(ctx: Context, id: string): Promise<PackageView> {
  const row = await ctx.db.package.findUnique({ where: { id }, include: WITH_LINES });
  return packageView(ctx, found(row, 'package'));
}

export function listPackages(ctx: Context, input: ListOffersInput): Promise<Page<PackageView>> {
  const { supplierId } = input;
  const where: Prisma.PackageWhereInput[] = [
    ...offersMatching(ctx, input),
    supplierId ? { lines: { some: { supplierId } } } : {},
    ...packagesNamed(input.search),
  ];
  return readPage(input, {
    sort: OFFER_SORTS[input.sort],
    where,
    find: (query) => ctx.db.package.findMany({ ...query, include: WITH_LINES }),
    count: (query) => ctx.db.package.count(query),
    view: (row) => packageView(ctx, row),
  });
}

async function saveLines(
  ctx: Context,
  { id: packageId, currency }: { id: string; currency: Currency },
  inputs: CreatePackageInput['lines'],
  before: PackageRow['lines'],
): Promise<void> {
  // A line keeps its id, since a quote that is being written may name it for its cost.
  const freeIds = new Set(before.map(({ id }) => id));
  const lines = inputs.map((input, position) => {
    const replaced = before.find(({ id }) => id === input.id);
    const pricing = replaced ? revisedPricing(ctx, replaced, input, currency) : newPricing(input, currency);
    const id = replaced && freeIds.delete(replaced.id) ? replaced.id : undefined;
    return { id, packageId, position, description: input.description, quantity: input.quantity, ...pricing };
  });
  await checkSuppliers(ctx, lines, before, (index) => `lines.${index}.supplierId`);
  await ctx.db.packageLine.deleteMany({ where: { packageId } });
  await ctx.db.packageLine.createMany({ data: lines });
}

function withinLimit(saved: PackageView): PackageView {
  if (Math.max(saved.unitPrice, saved.childPrice ?? 0) > MAX_AMOUNT)
    throw new AppError('AMOUNT_TOO_LARGE', { limit: formatMoney(MAX_AMOUNT, saved.currency) });
  return saved;
}

/** Costs are stored as given, so a quote saved as a package keeps those that its saver cannot see. */
export function createPackage(ctx: Context, input: CreatePackageInput): Promise<PackageView> {
  return inTransaction(ctx, async (ctx) => {
    const row = await ctx.db.package.create({ data: { ...offerColumns(input), createdAt: ctx.clock.now() } });
    await saveLines(ctx, row, input.lines, []);
    await recordEvent(ctx, 'package.created', row, { name: row.name });
    return withinLimit(await getPackage(ctx, row.id));
  });
}

const withoutLineIds = ({ lines, version: _version, ...offer }: PackageView): object => ({
  ...offer,
  lines: lines.map(({ id: _id, supplier: _supplier, ...line }) => line),
});

/** A field that is left out stays as it was. */
export function updatePackage(
  ctx: Context,
  { id, version, lines, ...input }: UpdatePackageInput,
): Promise<PackageView> {
  return inTransaction(ctx, async (ctx) => {
    const row = found(
      await ctx.db.package.findFirst({ where: { AND: visibleOffers(), id }, include: WITH_LINES }),
      'package',
    );
    const before = packageView(ctx, row);
    const offer = offerColumns({ ...before, ...given(input) });
    const { count } = await ctx.db.package.updateMany({
      where: { id, version },
      data: { ...offer, version: { increment: 1 } },
    });
    if (count === 0 || row.version !== version) throw new AppError('STALE_VERSION', { record: 'package' });
    if (lines) await saveLines(ctx, { id, currency: offer.currency }, lines, row.lines);

    const after = withinLimit(await getPackage(ctx, id));
    const changes = changesBetween(withoutLineIds(before), withoutLineIds(after));
    if (Object.keys(changes).length > 0)
      await recordEvent(
        ctx,
        'package.updated',
        { id },
        { name: after.name, currency: after.currency, changes },
      );
    return after;
  });
}
