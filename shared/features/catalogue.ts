import * as z from 'zod';
import { type Day, formatDay } from '../days.ts';
import {
  amount,
  clearable,
  currency,
  day,
  email,
  id,
  percent,
  quantity,
  requiredText,
  text,
  version,
} from '../fields.ts';
import { listInput } from '../lists.ts';

export const SUPPLIER_TYPES = {
  hotel: 'Hotels',
  airline: 'Airlines',
  tour_operator: 'Tour Operators',
  transport: 'Transport',
  restaurant: 'Restaurants',
  activity_provider: 'Activity Providers',
  cruise_line: 'Cruise Lines',
  government: 'Visa and Government',
  insurance: 'Insurance',
  other: 'Other',
} as const;
export type SupplierType = keyof typeof SUPPLIER_TYPES;
const supplierType = z.enum(Object.keys(SUPPLIER_TYPES) as SupplierType[], 'Choose a type from the list');

export const CATEGORIES = {
  beach: 'Beach',
  city: 'City',
  adventure: 'Adventure',
  cultural: 'Cultural',
  luxury: 'Luxury',
  budget: 'Budget',
  family: 'Family',
  honeymoon: 'Honeymoon',
} as const;
export type Category = keyof typeof CATEGORIES;
export const category = z.enum(Object.keys(CATEGORIES) as Category[], 'Choose a category from the list');

export const MAX_CONTACTS = 20;
const MAX_PACKAGE_LINES = 200;

const contact = z.object({
  name: clearable(text(200)),
  role: clearable(text(100)),
  email: clearable(email),
  phone: clearable(text(60)),
});
export type Contact = Record<keyof z.output<typeof contact>, string | null>;

const payDays = z
  .int('Enter a whole number of days')
  .min(0, 'Enter zero or more')
  .max(365, 'Enter at most 365 days');

export const createSupplierInput = z.object({
  name: requiredText(200),
  type: supplierType.optional(),
  currency: currency.optional(),
  terms: clearable(text(1000)),
  payDaysAfterSale: payDays.nullish(),
  payDaysBeforeTravel: payDays.nullish(),
  commissionPercent: clearable(percent),
  contacts: z.array(contact).max(MAX_CONTACTS, `Keep at most ${MAX_CONTACTS} contacts`).optional(),
  address: clearable(text(500)),
  notes: clearable(text(10_000)),
});
export type CreateSupplierInput = z.output<typeof createSupplierInput>;

export const updateSupplierInput = createSupplierInput.partial().extend({ id, version });
export type UpdateSupplierInput = z.output<typeof updateSupplierInput>;

export const listSuppliersInput = listInput.extend({ type: supplierType.optional() });
export type ListSuppliersInput = z.output<typeof listSuppliersInput>;

/** What a service and a package have in common. */
const offer = z.object({
  name: requiredText(200),
  description: clearable(text(10_000)),
  category: clearable(category),
  currency: currency.optional(),
  validFrom: clearable(day),
  validUntil: clearable(day),
});

/** What a service and a package's line have in common. `unitPrice` and `unitCost` are an adult's. */
const pricing = z.object({
  supplierId: clearable(id),
  passThrough: z.boolean().optional(),
  unitPrice: amount,
  childPrice: amount.nullish(),
  /** The price's currency, unless given. */
  costCurrency: currency.optional(),
  unitCost: amount.nullish(),
  childCost: amount.nullish(),
});
export type PricingInput = z.output<typeof pricing>;

export const createServiceInput = offer.extend(pricing.shape);
export type CreateServiceInput = z.output<typeof createServiceInput>;

export const updateServiceInput = createServiceInput.partial().extend({ id, version });
export type UpdateServiceInput = z.output<typeof updateServiceInput>;

const packageLine = pricing.extend({
  /** Of the line that this one replaces, so that a cost which the saver cannot see is kept. */
  id: id.optional(),
  description: requiredText(1000),
  quantity,
});

export const createPackageInput = offer.extend({
  lines: z
    .array(packageLine)
    .min(1, 'Add at least one line')
    .max(MAX_PACKAGE_LINES, `Use at most ${MAX_PACKAGE_LINES} lines`),
});
export type CreatePackageInput = z.output<typeof createPackageInput>;

export const updatePackageInput = createPackageInput.partial().extend({ id, version });
export type UpdatePackageInput = z.output<typeof updatePackageInput>;

export const VALIDITIES = { current: 'Valid today', upcoming: 'Not yet valid', expired: 'Expired' } as const;
export type Validity = keyof typeof VALIDITIES;

export function formatValidity({
  validFrom,
  validUntil,
}: Record<'validFrom' | 'validUntil', Day | null>): string {
  if (validFrom && validUntil) return `${formatDay(validFrom)} – ${formatDay(validUntil)}`;
  if (validFrom) return `From ${formatDay(validFrom)}`;
  return validUntil ? `Until ${formatDay(validUntil)}` : 'Any day';
}

export const listOffersInput = listInput.extend({
  sort: z.enum(['name', 'created']).default('name'),
  category: category.optional(),
  validity: z.enum(Object.keys(VALIDITIES) as Validity[]).optional(),
  supplierId: id.optional(),
});
export type ListOffersInput = z.output<typeof listOffersInput>;

/** `day` is today, unless given. */
export const searchCatalogueInput = z.object({ text: text(200), day: day.nullish() });
export type SearchCatalogueInput = z.output<typeof searchCatalogueInput>;
