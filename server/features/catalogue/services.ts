import { type Context, inTransaction } from '#server/platform/context.ts';
import type { Prisma } from '#server/platform/db/client.ts';
import { AppError, found } from '#server/platform/errors.ts';
import { changesBetween, recordEvent } from '#server/platform/events.ts';
import { readPage } from '#server/platform/paging.ts';
import type { CreateServiceInput, ListOffersInput, UpdateServiceInput } from '#shared/features/catalogue.ts';
import type { Page } from '#shared/lists.ts';
import {
  OFFER_SORTS,
  offerColumns,
  offersMatching,
  offerView,
  type OfferView,
  servicesNamed,
  visibleOffers,
} from './offers.ts';
import {
  checkSuppliers,
  given,
  newPricing,
  pricingOf,
  pricingView,
  type PricingView,
  revisedPricing,
  WITH_SUPPLIER,
} from './pricing.ts';

export type ServiceView = OfferView & PricingView;

export function serviceView(
  ctx: Context,
  service: Prisma.ServiceGetPayload<{ include: typeof WITH_SUPPLIER }>,
): ServiceView {
  return { ...offerView(ctx, service), ...pricingView(ctx, service) };
}

/** Also one in the trash, whose page offers to restore it. */
export async function getService(ctx: Context, id: string): Promise<ServiceView> {
  const service = await ctx.db.service.findUnique({ where: { id }, include: WITH_SUPPLIER });
  return serviceView(ctx, found(service, 'service'));
}

export function listServices(ctx: Context, input: ListOffersInput): Promise<Page<ServiceView>> {
  const where: Prisma.ServiceWhereInput[] = [
    ...offersMatching(ctx, input),
    { supplierId: input.supplierId },
    ...servicesNamed(input.search),
  ];
  return readPage(input, {
    sort: OFFER_SORTS[input.sort],
    where,
    find: (query) => ctx.db.service.findMany({ ...query, include: WITH_SUPPLIER }),
    count: (query) => ctx.db.service.count(query),
    view: (service) => serviceView(ctx, service),
  });
}

export function createService(ctx: Context, input: CreateServiceInput): Promise<ServiceView> {
  return inTransaction(ctx, async (ctx) => {
    const offer = offerColumns(input);
    const pricing = newPricing(input, offer.currency);
    await checkSuppliers(ctx, [pricing], [], () => 'supplierId');
    const service = await ctx.db.service.create({
      data: { ...offer, ...pricing, createdAt: ctx.clock.now() },
      include: WITH_SUPPLIER,
    });
    await recordEvent(ctx, 'service.created', service, { name: service.name });
    return serviceView(ctx, service);
  });
}

/** A field that is left out stays as it was. Quotes already made keep their own prices. */
export function updateService(
  ctx: Context,
  { id, version, ...input }: UpdateServiceInput,
): Promise<ServiceView> {
  return inTransaction(ctx, async (ctx) => {
    const row = found(
      await ctx.db.service.findFirst({ where: { AND: visibleOffers(), id }, include: WITH_SUPPLIER }),
      'service',
    );
    const before = { ...offerView(ctx, row), ...pricingOf(row) };
    const offer = { ...before, ...given(input) };
    const pricing = revisedPricing(ctx, row, input, offer.currency);
    await checkSuppliers(ctx, [pricing], [row], () => 'supplierId');

    const { count } = await ctx.db.service.updateMany({
      where: { id, version },
      data: { ...offerColumns(offer), ...pricing, version: { increment: 1 } },
    });
    if (count === 0 || row.version !== version) throw new AppError('STALE_VERSION', { record: 'service' });

    const changes = changesBetween(before, { ...offer, ...pricing });
    if (Object.keys(changes).length > 0)
      await recordEvent(
        ctx,
        'service.updated',
        { id },
        { name: offer.name, currency: offer.currency, costCurrency: pricing.costCurrency, changes },
      );
    return getService(ctx, id);
  });
}
