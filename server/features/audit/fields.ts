import { STAGE_LABELS } from '#shared/features/enquiries.ts';
import { FILE_KIND_LABELS, METHOD_LABELS } from '#shared/features/payments.ts';

/** No act stores these. Should one ever do so, the log still says only that it changed. */
export const SECRET = /^sealed|passport(?!Location|Expir)|token|secret|password|key$/i;

/** In minor units. */
export const MONEY = new Set([
  'amount',
  'total',
  'baseTotal',
  'cost',
  'budget',
  'value',
  'quotedTotal',
  'unitPrice',
  'childPrice',
  'unitCost',
  'childCost',
  'allowance',
  'vatThreshold',
  'commission',
  'collected',
  'withheld',
  'paid',
  'lifetimeValueTarget',
  'spendPerMile',
  'mileValue',
]);

/** Their values are codes. Any other text was typed, and is shown as typed. */
export const CODED = new Set([
  'action',
  'basis',
  'category',
  'change',
  'channel',
  'granted',
  'hotness',
  'kind',
  'marketingConsent',
  'methods',
  'of',
  'passportLocation',
  'platform',
  'priority',
  'repeat',
  'revoked',
  'roles',
  'scope',
  'security',
  'sort',
  'order',
  'stage',
  'status',
  'type',
  'types',
  'use',
  'visaStatus',
  'was',
]);

/** Bookkeeping, and currencies, which show in the amounts. */
export const UNSHOWN = new Set([
  'id',
  'version',
  'currency',
  'costCurrency',
  'searchText',
  'sortName',
  'answeredId',
  'emailId',
  'grantId',
  'lineId',
  'memberId',
  'noteId',
  'formerBookingId',
]);

export const FIELD_LABELS: Partial<Record<string, string>> = {
  baseTotal: 'Total in PHP',
  baseUrl: 'Service address',
  byEmail: 'Sent by email',
  counts: 'Work',
  invoiceNumber: 'Invoice',
  kind: 'Type',
  mergeId: 'Duplicate',
  of: 'Kind',
  otherId: 'Other client',
  paymentTermsDays: 'Payment terms in days',
  quoteIds: 'Quotes',
  sealedApiKey: 'API key',
  secondStep: 'Two-step',
  searched: 'Narrowed by a search',
  tin: 'TIN',
  vatThreshold: 'VAT threshold',
  vatWarningPercent: 'VAT warning percent',
  was: 'Status before',
};

export const VALUE_LABELS: Partial<Record<string, string>> = {
  ...STAGE_LABELS,
  ...METHOD_LABELS,
  ...FILE_KIND_LABELS,
  sms: 'SMS',
};
