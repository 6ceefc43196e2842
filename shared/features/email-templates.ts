import * as z from 'zod';
import { id, requiredText, text, version } from '../fields.ts';

export const EMAIL_FIELDS = {
  'client.first': 'Client’s first name',
  'client.name': 'Client’s full name',
  'client.company': 'Client’s company',
  'agent.name': 'Agent’s name',
  'agency.name': 'Agency’s name',
  'agency.phone': 'Agency’s phone',
  'agency.email': 'Agency’s email',
  'agency.website': 'Agency’s website',
  'quote.number': 'Quote number',
  'quote.title': 'Quote title',
  'quote.until': 'Quote valid until',
  'contract.number': 'Contract number',
  'contract.title': 'Contract title',
  'contract.until': 'Last day to sign',
  'contract.link': 'Signing link',
  'invoice.number': 'Invoice number',
  'invoice.amount': 'Amount due',
  'invoice.due': 'Due date',
  'invoice.instructions': 'How to pay',
  'trip.number': 'Booking number',
  'trip.title': 'Trip title',
  'trip.destination': 'Destination',
  'trip.start': 'Departure date',
  'trip.end': 'Return date',
} as const;
export type EmailField = keyof typeof EMAIL_FIELDS;

export const CATEGORIES = {
  general: 'General',
  campaign: 'Campaign',
  welcome: 'Welcome',
  quote_follow_up: 'Quote follow-up',
  contract_reminder: 'Contract reminder',
  payment_reminder: 'Payment reminder',
  payment_overdue: 'Overdue payment',
  pre_departure: 'Pre-departure',
  welcome_home: 'Welcome home',
  birthday_greeting: 'Birthday greeting',
  win_back: 'Win-back',
} as const;
export type Category = keyof typeof CATEGORIES;
export const category = z.enum(Object.keys(CATEGORIES) as [Category], 'Choose a category');

/** People pick these by hand. Each of the others belongs to a rule, which sends its active template. */
export const isPickedByHand = (of: Category): boolean => of === 'general' || of === 'campaign';

const RECORDS: Partial<Record<Category, string>> = {
  quote_follow_up: 'quote',
  contract_reminder: 'contract',
  payment_reminder: 'invoice',
  payment_overdue: 'invoice',
  pre_departure: 'trip',
  welcome_home: 'trip',
};

export const recordOf = (of: Category): string | undefined => RECORDS[of];

export function fieldsOf(of: Category): EmailField[] {
  const groups = ['client', 'agent', 'agency', RECORDS[of]];
  return (Object.keys(EMAIL_FIELDS) as EmailField[]).filter((field) => groups.includes(field.split('.')[0]));
}

export interface EmailWording {
  subject: string;
  body: string;
  /** The body is HTML, with the formatting that the composer offers. */
  isHtml?: boolean;
}

const MAX_SUBJECT = 200;
const MAX_BODY = 10_000;

export const emailTemplateFields = z.object({
  category,
  name: requiredText(100),
  subject: requiredText(MAX_SUBJECT),
  body: requiredText(MAX_BODY),
  isHtml: z.boolean().default(false),
  isActive: z.boolean().default(false),
});
export type EmailTemplateFields = z.output<typeof emailTemplateFields>;

export const updateEmailTemplateInput = emailTemplateFields.omit({ category: true }).extend({ id, version });
export type UpdateEmailTemplateInput = z.output<typeof updateEmailTemplateInput>;

export const previewEmailInput = z.object({
  category,
  subject: text(MAX_SUBJECT),
  body: text(MAX_BODY),
  isHtml: z.boolean().optional(),
  clientId: id.nullish(),
});
export type PreviewEmailInput = z.output<typeof previewEmailInput>;

export const UNSUBSCRIBE_PAGE = '/unsubscribe';
export const unsubscribeInput = z.object({ token: text(200) });

/** A category leads to its starter. */
export const emailTemplateLink = (idOrCategory: string): string => `/templates/emails/${idOrCategory}`;
