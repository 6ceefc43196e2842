import * as z from 'zod';
import type { Stage } from './enquiries.ts';
import { ALL_ROWS, type Period, reportLink } from './reports.ts';

export const dismissSetUpInput = z.object({ dismissed: z.boolean() });

export const MONEY_FIGURES = ['sales', 'netCommission', 'received', 'receivable'] as const;
export type MoneyFigure = (typeof MONEY_FIGURES)[number];

/** The report's records that add up to a figure. */
export function moneyPath(figure: MoneyFigure, { from, to }: Period): string {
  if (figure === 'receivable') return reportLink('receivables', { to, row: ALL_ROWS });
  if (figure === 'received') return reportLink('cash-flow', { from, to, row: 'clients' });
  return reportLink('sales-by-month', { from, to, row: ALL_ROWS });
}

const ENQUIRIES = '/crm?tab=pipeline&layout=list';

/** The list behind each figure of the pipeline and the departures. */
export const salesPath = {
  stage: (stage: Stage | 'open'): string => `${ENQUIRIES}&stage=${stage}`,
  newEnquiries: ({ from, to }: Period): string => `${ENQUIRIES}&from=${from}&to=${to}`,
  departing: '/bookings?view=departing',
  departuresIn: ({ from, to }: Period): string => `/bookings?from=${from}&to=${to}`,
};
