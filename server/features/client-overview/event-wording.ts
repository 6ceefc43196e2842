import * as z from 'zod';
import type { Money } from '#shared/currency.ts';
import { STAGE_LABELS } from '#shared/features/enquiries.ts';
import { formatMiles } from '#shared/features/loyalty.ts';
import { formatDay } from '#shared/days.ts';
import { currency, day } from '#shared/fields.ts';
import { linkTo } from '#shared/links.ts';

/** The events that a timeline shows. `{number}` is the record's own, and `{name}` a traveller's, or the record's title. */
const TITLES: Record<string, string> = {
  'client.created': 'Client added',
  'client.imported': 'Client imported',
  'client.updated': 'Details changed',
  'client.activated': 'Became an active client',
  'client.merged': 'Duplicate merged',
  'client.trashed': 'Moved to the trash',
  'client.restored': 'Restored from the trash',
  'client.data_downloaded': 'Their data was downloaded',
  'traveller.erased': 'A traveller was erased',
  'client.noted': 'Note',
  'client.called': 'Call',
  'client.follow_up_set': 'Follow-up set for {day}',
  'client.followed_up': 'Follow-up done',
  'traveller.added': 'Traveller {name} added',
  'traveller.updated': 'Traveller {name} changed',
  'traveller.trashed': 'Traveller {name} moved to the trash',
  'traveller.restored': 'Traveller {name} restored',
  'traveller.passport_revealed': 'Passport number of {name} revealed',
  'email.queued': 'Email',
  'email.sent': 'Email',
  'email.replied': 'Email',
  'email.received': 'Email',
  'client.unsubscribed': 'Unsubscribed from marketing emails',
  'client.resubscribed': 'Subscribed to marketing emails again',
  'enquiry.created': 'Enquiry about {destination} opened',
  'enquiry.updated': 'Enquiry about {destination} changed',
  'enquiry.moved': 'Enquiry about {destination} moved to {stage}',
  'enquiry.trashed': 'Enquiry about {destination} moved to the trash',
  'enquiry.restored': 'Enquiry about {destination} restored',
  'enquiry.noted': 'Note on an enquiry',
  'quote.created': 'Quote {number} written',
  'quote.updated': 'Quote {number} changed',
  'quote.sent': 'Quote {number} sent',
  'quote.revised': 'New version of quote {number} started',
  'quote.expired': 'Quote {number} expired',
  'quote.accepted': 'Quote {number} accepted',
  'quote.link_shared': 'Link to {number} shared',
  'quote.link_revoked': 'Links to {number} revoked',
  'link.opened': 'The client opened the link to {number}',
  'quote.accepted_by_link': 'The client accepted {number} through its link',
  'quote.declined': 'Quote {number} declined',
  'quote.trashed': 'Quote {number} moved to the trash',
  'quote.restored': 'Quote {number} restored',
  'quote.noted': 'Note on {number}',
  'contract.created': 'Contract {number} written',
  'contract.updated': 'Contract {number} changed',
  'contract.sent': 'Contract {number} sent for signing',
  'contract.signed': 'Contract {number} signed',
  'contract.declined': 'Contract {number} declined',
  'contract.withdrawn': 'Contract {number} withdrawn',
  'contract.expired': 'Contract {number} expired',
  'contract.trashed': 'Contract {number} moved to the trash',
  'contract.restored': 'Contract {number} restored',
  'contract.reminded': 'Reminder to sign {number}',
  'contract.noted': 'Note on {number}',
  'booking.created': 'Booking {number} made',
  'booking.confirmed': 'Booking {number} confirmed',
  'booking.updated': 'Details of {number} changed',
  'booking.rescheduled': 'Dates of {number} changed',
  'booking.changed': 'Booking {number} changed',
  'booking.cancelled': 'Booking {number} cancelled',
  'booking.completed': 'Booking {number} completed',
  'booking.traveller_added': 'Travellers added to {number}',
  'booking.traveller_updated': 'Visa or passport of {name} updated on {number}',
  'booking.traveller_removed': '{name} taken off {number}',
  'booking.traveller_cancelled': 'A traveller on {number} cancelled',
  'booking.line_updated': '{line} changed on {number}',
  'booking.line_cancelled': 'A line of {number} cancelled',
  'booking.change_requested': 'Finance asked to approve a change to {number}',
  'booking.change_declined': 'Change to {number} dropped',
  'booking.checklist_applied': 'Checklist added to {number}',
  'booking.noted': 'Note on {number}',
  'trip.created': 'Trip {number} planned',
  'trip.updated': 'Trip {number} changed',
  'trip.moved': 'Trip {number} moved to {day}',
  'trip.confirmed': 'Trip {number} confirmed',
  'trip.started': 'Trip {number} began',
  'trip.completed': 'Trip {number} completed',
  'trip.cancelled': 'Trip {number} cancelled',
  'trip.reopened': 'Trip {number} reopened',
  'trip.trashed': 'Trip {number} moved to the trash',
  'trip.restored': 'Trip {number} restored',
  'trip.checklist_applied': 'Checklist added to {number}',
  'trip.emailed': 'Itinerary of {number} emailed',
  'trip.link_shared': 'Link to {number} shared',
  'trip.link_revoked': 'Links to {number} revoked',
  'trip.link_opened': 'The client opened the itinerary of {number}',
  'task.created': 'Task {name} added',
  'task.completed': 'Task {name} completed',
  'task.cancelled': 'Task {name} cancelled',
  'task.reopened': 'Task {name} reopened',
  'task.trashed': 'Task {name} moved to the trash',
  'task.restored': 'Task {name} restored',
  'event.created': '{name} put on the calendar',
  'event.updated': 'Event {name} changed',
  'event.trashed': 'Event {name} moved to the trash',
  'event.restored': 'Event {name} restored',
  'document.uploaded': 'Document {name} uploaded',
  'document.updated': 'Document {name} changed',
  'document.trashed': 'Document {name} moved to the trash',
  'document.restored': 'Document {name} restored',
  'document.passport_opened': 'Passport scan {name} opened',
  'invoice.created': 'Invoice {number} drafted',
  'invoice.updated': 'Invoice {number} changed',
  'invoice.brought_forward': 'Invoice {number} brought forward',
  'invoice.issued': 'Invoice {number} issued',
  'invoice.emailed': 'Invoice {number} emailed',
  'invoice.reminded': 'Reminder to pay {number}',
  'invoice.registered': 'Registered number of {number} changed',
  'invoice.credited': 'Credit note {number} issued',
  'invoice.credit_emailed': 'Credit note {number} emailed',
  'invoice.credit_voided': 'Credit note {number} voided',
  'invoice.paid': 'Invoice {number} paid in full',
  'invoice.voided': 'Invoice {number} voided',
  'invoice.noted': 'Note on {number}',
  'payment.handed_in': 'Payment {number} handed in for verification',
  'payment.verified': 'Payment {number} received',
  'payment.rejected': 'Payment {number} rejected',
  'payment.voided': 'Payment {number} voided',
  'payment.brought_forward': 'Deposit {number} brought forward',
  'payment.applied': 'Payment {number} applied to {invoiceNumber}',
  'payment.file_attached': '{file} attached to {number}',
  'payment.file_removed': '{file} removed from {number}',
  'payment.receipt_sent': 'Receipt for {number} emailed',
  'payment.kept_as_credit': '{number} kept as credit',
  'payment.noted': 'Note on {number}',
  'refund.made': 'Refund {number} paid',
  'refund.voided': 'Refund {number} voided',
  'statement.emailed': 'Statement of account emailed',
  'member.enrolled': 'Joined the loyalty programme as {number}',
  'member.tier_changed': 'Loyalty tier changed to {tier}',
  'member.statement_emailed': 'Miles statement emailed',
  'miles.earned': '{miles} earned',
  'miles.taken_back': '{miles} taken back',
  'miles.restored': '{miles} given back',
  'miles.welcome': 'Welcome bonus of {miles}',
  'miles.birthday': 'Birthday bonus of {miles}',
  'miles.social': '{miles} for sharing on social media',
  'miles.adjusted': 'Balance adjusted by {miles}',
  'miles.expired': '{miles} expired',
  'redemption.requested': '“{reward}” requested for {miles}',
  'redemption.approved': 'Reward “{reward}” approved',
  'redemption.rejected': 'Reward “{reward}” rejected',
  'redemption.fulfilled': 'Reward “{reward}” given',
  'redemption.cancelled': 'Reward “{reward}” cancelled',
};

export const TIMELINE_EVENTS = Object.keys(TITLES);

export const eventData = z
  .object({
    number: z.string(),
    invoiceNumber: z.string(),
    paymentId: z.string(),
    kind: z.string(),
    destination: z.string(),
    stage: z.string(),
    line: z.string(),
    amount: z.number(),
    currency,
    reason: z.string().nullable(),
    travellerId: z.string(),
    to: z.unknown(),
    noteId: z.string(),
    memberId: z.string(),
    miles: z.number(),
    tier: z.string(),
    reward: z.string(),
    day,
    fields: z.array(z.string()),
    changes: z.record(z.string(), z.unknown()),
  })
  .partial();
type EventData = z.output<typeof eventData>;

export interface Wording {
  title: string;
  /** A note's text, a reason, or the fields that changed. */
  detail: string | null;
  money: Money | null;
  /** The record's page, unless the record is the client. */
  url: string | null;
}

const FIELD_NAMES: Record<string, string> = {
  kind: 'type',
  ownerId: 'owner',
  clientId: 'client',
  bookingId: 'booking',
  supplierId: 'supplier',
  tin: 'TIN',
  paymentTermsDays: 'payment terms',
  frequentFlyers: 'frequent-flyer numbers',
};

function changedFields(fields: string[]): string {
  const names = fields.map(
    (field) => FIELD_NAMES[field] ?? field.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`),
  );
  return `Changed ${new Intl.ListFormat('en-GB').format(names)}`;
}

function fillIn(title: string, data: EventData, name: string): string {
  const { number, invoiceNumber, kind, destination, stage = '', miles = 0, tier, reward } = data;
  const dated = data.day ?? day.safeParse(data.to).data;
  const stages: Partial<Record<string, string>> = STAGE_LABELS;
  const values: Partial<Record<string, string>> = {
    number,
    invoiceNumber,
    file: kind === 'form_2307' ? 'Form 2307' : 'Proof',
    destination,
    stage: stages[stage],
    line: data.line ? `“${data.line.split('\n')[0]}”` : 'A line',
    day: dated && formatDay(dated),
    name,
    miles: formatMiles(miles),
    tier,
    reward,
  };
  return title.replace(/\{(\w+)\}/g, (_, key: string) => values[key] ?? '');
}

function pageOf(recordType: string, recordId: string, { paymentId, memberId }: EventData): string | null {
  if (recordType === 'client') return null;
  if (recordType === 'refund') return paymentId ? linkTo.payment(paymentId) : null;
  if (recordType === 'miles') return linkTo.member(recordId);
  if (recordType === 'redemption') return memberId ? linkTo.member(memberId) : null;
  const links: Partial<Record<string, (id: string) => string>> = linkTo;
  return links[recordType]?.(recordId) ?? null;
}

export function wordEvent(
  event: { type: string; recordType: string; recordId: string },
  data: EventData,
  name = '(erased)',
): Wording {
  const { type, recordType, recordId } = event;
  const fields = recordType === 'client' && data.changes ? Object.keys(data.changes) : data.fields;
  return {
    title: fillIn(TITLES[type] ?? type, data, name),
    detail: data.reason ?? (fields ? changedFields(fields) : null),
    money:
      data.amount === undefined || !data.currency ? null : { amount: data.amount, currency: data.currency },
    url: pageOf(recordType, recordId, data),
  };
}
