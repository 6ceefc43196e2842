import { needs } from '#server/platform/trpc.ts';
import { withReason } from '#shared/features/invoices.ts';
import {
  byYear,
  fileQuartersInput,
  listTaxSalesInput,
  payTaxInput,
  updateTaxYearInput,
} from '#shared/features/tax.ts';
import { fileQuarters } from './file-quarters.ts';
import { payTax, voidTaxPayment } from './pay-tax.ts';
import { listTaxSales } from './tax-sales.ts';
import { updateTaxYear } from './tax-year.ts';
import { taxWorksheet } from './worksheet.ts';

/** Mounted among the reports, as `reports.tax`. */
export const taxReport = {
  tax: needs('finance:view')
    .input(byYear)
    .query(({ ctx, input }) => taxWorksheet(ctx, input.year)),
};

export const taxRouter = {
  sales: needs('finance:view')
    .input(listTaxSalesInput)
    .query(({ ctx, input }) => listTaxSales(ctx, input)),
  updateYear: needs('finance:delete')
    .input(updateTaxYearInput)
    .mutation(({ ctx, input }) => updateTaxYear(ctx, input)),
  fileQuarters: needs('finance:edit')
    .input(fileQuartersInput)
    .mutation(({ ctx, input }) => fileQuarters(ctx, input)),
  pay: needs('finance:create')
    .input(payTaxInput)
    .mutation(({ ctx, input }) => payTax(ctx, input)),
  voidPayment: needs('finance:delete')
    .input(withReason)
    .mutation(({ ctx, input }) => voidTaxPayment(ctx, input)),
};
