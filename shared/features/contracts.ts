import * as z from 'zod';
import { email, id, requiredText, text, version } from '../fields.ts';
import { listInput } from '../lists.ts';

export const MERGE_FIELDS = {
  'client.name': 'Client’s name',
  'client.company': 'Client’s company',
  'client.address': 'Client’s address',
  'client.email': 'Client’s email',
  'client.phone': 'Client’s phone',
  'trip.reference': 'Quote or booking number',
  'trip.title': 'Trip’s title',
  'trip.destination': 'Destination',
  'trip.start': 'Departure date',
  'trip.end': 'Return date',
  'trip.services': 'List of services',
  'trip.inclusions': 'Inclusions',
  'trip.exclusions': 'Exclusions',
  'trip.terms': 'Terms of the quote',
  'price.total': 'Total price',
  'price.schedule': 'Payment schedule',
  'agency.name': 'Agency’s name',
  'agency.address': 'Agency’s address',
  'agency.phone': 'Agency’s phone',
  'agency.email': 'Agency’s email',
  'agency.tin': 'Agency’s TIN',
  'agency.payment': 'How to pay',
  'agent.name': 'Agent’s name',
  'contract.number': 'Contract number',
  'contract.date': 'Date of sending',
} as const;
export type MergeField = keyof typeof MERGE_FIELDS;

const CONTRACT_STATUSES = ['draft', 'sent', 'viewed', 'signed', 'declined', 'expired', 'withdrawn'] as const;

const body = requiredText(50_000).overwrite((value) => value.replace(/\r\n?/g, '\n'));
const DAYS = 'Enter from 1 to 365 days';
const daysToSign = z.int(DAYS).min(1, DAYS).max(365, DAYS);
export const DAYS_TO_SIGN = 14;

/** What a contract's merge fields are filled from. */
const contractSource = z.object({
  clientId: id,
  quoteId: id.nullish(),
  optionPosition: z.int().min(0).max(9).nullish(),
  bookingId: id.nullish(),
});
export type ContractSource = z.output<typeof contractSource>;

export const createContractInput = contractSource.extend({
  title: requiredText(200),
  body,
  daysToSign: daysToSign.default(DAYS_TO_SIGN),
});
export type CreateContractInput = z.output<typeof createContractInput>;

export const updateContractInput = createContractInput.extend({ id, version });
export type UpdateContractInput = z.output<typeof updateContractInput>;

/** Without a client, the fields show sample values. */
export const previewContractInput = contractSource
  .partial({ clientId: true })
  .extend({ id: id.optional(), title: text(200).default(''), body: text(50_000) });
export type PreviewContractInput = z.output<typeof previewContractInput>;

export const listContractsInput = listInput.extend({
  clientId: id.optional(),
  quoteId: id.optional(),
  bookingId: id.optional(),
  status: z.enum([...CONTRACT_STATUSES, 'awaiting']).optional(),
  sort: z.enum(['created']).default('created'),
});
export type ListContractsInput = z.output<typeof listContractsInput>;

export const contractEmail = z.object({ to: email, message: text(2000).optional() });
export type ContractEmail = z.output<typeof contractEmail>;

export const sendContractInput = z.object({
  id,
  /** Of the draft that the sender has read. */
  version: version.optional(),
  /** Null only makes the link. Left out, a draft is emailed to its client if that is possible. */
  email: contractEmail.nullish(),
});
export type SendContractInput = z.output<typeof sendContractInput>;

export const remindContractInput = z.object({ id, email: contractEmail.optional() });
export type RemindContractInput = z.output<typeof remindContractInput>;

export const templateFields = z.object({ name: requiredText(100), body });
export type TemplateFields = z.output<typeof templateFields>;
export const updateTemplateInput = templateFields.extend({ id, version });
export type UpdateTemplateInput = z.output<typeof updateTemplateInput>;
