import * as z from 'zod';
import type { Day } from '../days.ts';
import { day, id, text } from '../fields.ts';
import { listInput } from '../lists.ts';

/** The first half of each event's type, and what to call it. */
export const RECORD_NOUNS = {
  backup: 'Backup',
  booking: 'Booking',
  event: 'Calendar event',
  campaign: 'Campaign',
  cash_account: 'Cash account',
  checklist: 'Checklist',
  client: 'Client',
  link: 'Client link',
  contract: 'Contract',
  template: 'Contract template',
  document: 'Document',
  duplicate: 'Duplicate',
  email: 'Email',
  email_template: 'Email template',
  enquiry: 'Enquiry',
  rate: 'Exchange rate',
  export: 'Export',
  holidays: 'Holidays',
  import: 'Import',
  invitation: 'Invitation',
  invoice: 'Invoice',
  member: 'Loyalty member',
  miles: 'Miles',
  month: 'Month',
  delivery: 'Notice',
  counter: 'Numbering',
  opening: 'Opening balance',
  package: 'Package',
  payable: 'Payable',
  payment: 'Payment',
  quote: 'Quote',
  redemption: 'Redemption',
  refund: 'Refund',
  reward: 'Reward',
  role: 'Role',
  rule: 'Rule',
  service: 'Service',
  settings: 'Settings',
  statement: 'Statement',
  supplier: 'Supplier',
  supplier_payment: 'Supplier payment',
  task: 'Task',
  tax_payment: 'Tax payment',
  tax_year: 'Tax year',
  traveller: 'Traveller',
  trip: 'Trip',
  user: 'User',
  voucher: 'Voucher',
} as const;
type RecordType = keyof typeof RECORD_NOUNS;

/** In place of a user: what Lakbay did by itself, or a client did through a link. */
export const NOBODY = 'nobody';

const days = { from: day.optional(), to: day.optional() };
const inOrder = ({ from, to }: { from?: Day; to?: Day }): boolean => !from || !to || from <= to;
const OUT_OF_ORDER = { path: ['to'], message: 'It is before the first day' };

export const auditDays = z.object(days).refine(inOrder, OUT_OF_ORDER);

export const listAuditInput = listInput
  .extend({
    person: z.union([id, z.literal(NOBODY)], 'Choose a person from the list').optional(),
    type: z
      .enum(Object.keys(RECORD_NOUNS) as [RecordType], 'Choose a type of record from the list')
      .optional(),
    /** A client's or a booking's id also finds what belongs to it. */
    record: text(100).optional(),
    ...days,
  })
  .refine(inOrder, OUT_OF_ORDER);
export type ListAuditInput = z.output<typeof listAuditInput>;

export const byEntry = z.object({ id: z.string().regex(/^\d{1,18}$/, 'Choose one from the list') });

export interface AuditDetail {
  label: string;
  /** Present when the value was changed, and what it had been is on record. */
  before?: string;
  value: string;
}

export function detailText({ label, before, value }: AuditDetail): string {
  return before === undefined ? `${label}: ${value}` : `${label}: ${before} → ${value}`;
}
