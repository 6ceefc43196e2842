import { today } from '#server/platform/clock.ts';
import type { Context } from '#server/platform/context.ts';
import type { Prisma } from '#server/platform/db/client.ts';
import { invalidField } from '#server/platform/errors.ts';
import type { Package } from '#server/platform/generated/client.ts';
import { NEWEST_FIRST, type Sort } from '#server/platform/paging.ts';
import { searchText, searchWords } from '#server/platform/search-text.ts';
import { BASE_CURRENCY, type Currency } from '#shared/currency.ts';
import { dateToDay, type Day, dayToDate, type Instant } from '#shared/days.ts';
import type { Category, CreatePackageInput, ListOffersInput, Validity } from '#shared/features/catalogue.ts';
import { fold } from '#shared/text.ts';

/** An offer is a service or a package. */
type OfferWhere = Prisma.ServiceWhereInput & Prisma.PackageWhereInput;

export const OFFER_SORTS: Record<ListOffersInput['sort'], Sort<'sortName' | 'createdAt'>> = {
  name: { field: 'sortName', type: 'text', order: 'asc' },
  created: NEWEST_FIRST,
};

export interface OfferView {
  id: string;
  name: string;
  description: string | null;
  category: Category | null;
  currency: Currency;
  validFrom: Day | null;
  validUntil: Day | null;
  validity: Validity;
  trashed: boolean;
  version: number;
  createdAt: Instant;
}

function validityOn(day: Day, from: Day | null, until: Day | null): Validity {
  if (from && from > day) return 'upcoming';
  return until && until < day ? 'expired' : 'current';
}

export function offerView(ctx: Context, row: Package): OfferView {
  const { id, name, description, category, currency, version } = row;
  const [validFrom, validUntil] = [dateToDay(row.validFrom), dateToDay(row.validUntil)];
  return {
    id,
    name,
    description,
    category,
    currency,
    validFrom,
    validUntil,
    version,
    validity: validityOn(today(ctx.clock), validFrom, validUntil),
    trashed: row.trashedAt !== null,
    createdAt: row.createdAt.toISOString(),
  };
}

export function offerColumns(
  offer: Omit<CreatePackageInput, 'lines'>,
): Omit<Package, 'id' | 'version' | 'createdAt' | 'trashedAt'> {
  const {
    name,
    description = null,
    category = null,
    currency = BASE_CURRENCY,
    validFrom,
    validUntil,
  } = offer;
  if (validFrom && validUntil && validUntil < validFrom)
    throw invalidField('validUntil', 'The end cannot be before the start');
  return {
    name,
    description,
    category,
    currency,
    validFrom: dayToDate(validFrom),
    validUntil: dayToDate(validUntil),
    sortName: fold(name),
    searchText: searchText(name, category, description?.slice(0, 1000)),
  };
}

export function visibleOffers(): OfferWhere {
  return { trashedAt: null };
}

/** Both the first and the last day count. */
export function withValidity(validity: Validity, day: Day): OfferWhere[] {
  const date = dayToDate(day);
  if (validity === 'upcoming') return [{ validFrom: { gt: date } }];
  if (validity === 'expired') return [{ validUntil: { lt: date } }];
  return [
    { OR: [{ validFrom: null }, { validFrom: { lte: date } }] },
    { OR: [{ validUntil: null }, { validUntil: { gte: date } }] },
  ];
}

export function offersMatching(ctx: Context, { category, validity }: ListOffersInput): OfferWhere[] {
  return [visibleOffers(), { category }, ...(validity ? withValidity(validity, today(ctx.clock)) : [])];
}

/** Each word may be in the service or in its supplier's name. */
export function servicesNamed(search: string | undefined): Prisma.ServiceWhereInput[] {
  return searchWords(search).map((word) => ({
    OR: [{ searchText: word }, { supplier: { sortName: word } }],
  }));
}

export function packagesNamed(search: string | undefined): Prisma.PackageWhereInput[] {
  return searchWords(search).map((word) => ({ searchText: word }));
}
