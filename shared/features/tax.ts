import * as z from 'zod';
import {
  amount,
  clearable,
  day,
  id,
  percent,
  positiveAmount,
  requiredText,
  text,
  version,
} from '../fields.ts';
import { listInput } from '../lists.ts';

export const QUARTERS = [1, 2, 3, 4] as const;
export const FIRST_TAX_YEAR = 2000;
const LAST_TAX_YEAR = 2198;

export const TAX_BASES = { collected: 'When collected', invoiced: 'When invoiced' };

const YEAR = `Enter a year from ${FIRST_TAX_YEAR} to ${LAST_TAX_YEAR}`;
const year = z.int(YEAR).min(FIRST_TAX_YEAR, YEAR).max(LAST_TAX_YEAR, YEAR);
const quarter = z.literal(QUARTERS, 'Choose a quarter from 1 to 4');

export const byYear = z.object({ year });

const SHARE = 'Enter a whole percentage from 1 to 100';
export const taxYearFields = z.object({
  basis: z.enum(['collected', 'invoiced'], 'Choose when commission counts'),
  ratePercent: percent,
  allowance: amount,
  vatThreshold: positiveAmount,
  vatWarningPercent: z.int(SHARE).min(1, SHARE).max(100, SHARE),
});

/** The settings that move a quarter's figures. The VAT ones only warn. */
export const REWORKING_RULES = ['basis', 'ratePercent', 'allowance'] as const;
/** An admin's yes to changing quarters that are closed. */
export const reworkClosed = z.boolean().optional();

export const updateTaxYearInput = taxYearFields.partial().extend({ year, version, reworkClosed });
export type UpdateTaxYearInput = z.output<typeof updateTaxYearInput>;

const filedFields = z.object({
  commission: amount.default(0),
  collected: amount.default(0),
  withheld: amount.default(0),
  paid: amount.default(0),
});
export const fileQuartersInput = z.object({
  reworkClosed,
  year,
  version,
  /** The first is Q1. Those left out are cleared. */
  quarters: z.array(filedFields).max(QUARTERS.length, 'A year has four quarters'),
});
export type FileQuartersInput = z.output<typeof fileQuartersInput>;

export const taxPaymentFields = z.object({
  amount: positiveAmount,
  date: day.optional(),
  cashAccountId: id,
  reference: clearable(text(100)),
});
export const payTaxInput = taxPaymentFields.extend({ year, quarter, idempotencyKey: requiredText(200) });
export type PayTaxInput = z.output<typeof payTaxInput>;

export const listTaxSalesInput = listInput.extend({
  year,
  quarter: quarter.optional(),
  show: z.enum(['no_cost']).optional(),
  sort: z.enum(['commission', 'collected', 'number']).default('commission'),
});
export type ListTaxSalesInput = z.output<typeof listTaxSalesInput>;

export const exportTaxInput = listInput.extend({ year });

/** A year's worksheet, this year's by default. `filed` opens the form for quarters from before the books began. */
export function taxLink(of?: number, action?: 'filed'): string {
  return `/finance?tab=tax${of ? `&year=${of}` : ''}${action ? `&action=${action}` : ''}`;
}

/** The worksheet's working from top to bottom, on the screen and in the export. */
export const WORKING = {
  earned: 'Commission on sales',
  fromSuppliers: 'Commission from suppliers',
  exchange: 'Exchange differences',
  adjustments: 'Entries on no sale',
  earlier: 'From before Lakbay',
  netCommission: 'Net commission',
  yearToDate: 'Year to date',
  allowance: 'Less the allowance',
  taxable: 'Taxable',
  taxToDate: 'Tax for the year to date',
  withheldToDate: 'Less withheld, year to date',
  earlierDues: 'Less earlier quarters’ dues',
  due: 'Due for the quarter',
  carriedForward: 'Carried forward',
  paid: 'Paid',
  unpaid: 'Still to pay',
};
export type WorkingStep = keyof typeof WORKING;
