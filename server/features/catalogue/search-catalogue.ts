import { today } from '#server/platform/clock.ts';
import type { Context } from '#server/platform/context.ts';
import type { Currency, Minor } from '#shared/currency.ts';
import type { SearchCatalogueInput } from '#shared/features/catalogue.ts';
import { packagesNamed, servicesNamed, visibleOffers, withValidity } from './offers.ts';
import { type CatalogueLine, packageView, WITH_LINES } from './package-view.ts';
import { pricingView, WITH_SUPPLIER } from './pricing.ts';

const BY_NAME = [{ sortName: 'asc' as const }, { id: 'asc' as const }];
const SHOWN = { services: 8, packages: 4 };

export interface CatalogueItem {
  id: string;
  type: 'service' | 'package';
  name: string;
  /** Of every price in it. */
  currency: Currency;
  /** Of all its lines, for an adult. */
  unitPrice: Minor;
  lines: CatalogueLine[];
}

/** What can be quoted for that day, each with the lines that it adds. */
export async function searchCatalogue(ctx: Context, input: SearchCatalogueInput): Promise<CatalogueItem[]> {
  const onOffer = [visibleOffers(), ...withValidity('current', input.day ?? today(ctx.clock))];
  const services = await ctx.db.service.findMany({
    where: { AND: [...onOffer, ...servicesNamed(input.text)] },
    include: WITH_SUPPLIER,
    orderBy: BY_NAME,
    take: SHOWN.services,
  });
  const packages = await ctx.db.package.findMany({
    where: { AND: [...onOffer, ...packagesNamed(input.text)] },
    include: WITH_LINES,
    orderBy: BY_NAME,
    take: SHOWN.packages,
  });
  return [
    ...services.map((service): CatalogueItem => {
      const { id, name, currency } = service;
      const line = { id, description: name, quantity: '1', ...pricingView(ctx, service) };
      return { id, type: 'service', name, currency, unitPrice: line.unitPrice, lines: [line] };
    }),
    ...packages.map((row): CatalogueItem => {
      const { id, name, currency, unitPrice, lines } = packageView(ctx, row);
      return { id, type: 'package', name, currency, unitPrice, lines };
    }),
  ];
}
