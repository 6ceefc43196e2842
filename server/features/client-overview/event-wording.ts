import * as z from 'zod';
import type { Money } from '#shared/currency.ts';
import { currency } from '#shared/fields.ts';
import { linkTo } from '#shared/links.ts';

/** The events that a timeline shows. `{number}` is the record's own. */
const TITLES: Record<string, string> = {
  'client.created': 'Client added',
  'client.imported': 'Client imported',
  'client.updated': 'Details changed',
  'client.activated': 'Became an active client',
  'client.noted': 'Note',
  'quote.created': 'Quote {number} written',
  'quote.updated': 'Quote {number} changed',
  'quote.accepted': 'Quote {number} accepted',
  'quote.declined': 'Quote {number} declined',
  'quote.noted': 'Note on {number}',
  'booking.created': 'Booking {number} made',
  'booking.confirmed': 'Booking {number} confirmed',
  'booking.noted': 'Note on {number}',
  'invoice.created': 'Invoice {number} drafted',
  'invoice.issued': 'Invoice {number} issued',
  'invoice.paid': 'Invoice {number} paid in full',
  'invoice.voided': 'Invoice {number} voided',
  'invoice.noted': 'Note on {number}',
  'payment.handed_in': 'Payment {number} handed in for verification',
  'payment.verified': 'Payment {number} received',
  'payment.rejected': 'Payment {number} rejected',
  'payment.voided': 'Payment {number} voided',
  'payment.noted': 'Note on {number}',
};

export const TIMELINE_EVENTS = Object.keys(TITLES);

export const eventData = z
  .object({
    number: z.string(),
    amount: z.number(),
    currency,
    reason: z.string(),
    noteId: z.string(),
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

function changedFields(changes: object): string {
  const names = Object.keys(changes).map((field) =>
    field.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`),
  );
  return `Changed ${new Intl.ListFormat('en-GB').format(names)}`;
}

export function wordEvent(
  event: { type: string; recordType: string; recordId: string },
  data: EventData,
): Wording {
  const { type, recordType, recordId } = event;
  const links: Partial<Record<string, (id: string) => string>> = linkTo;
  return {
    title: (TITLES[type] ?? type).replace('{number}', data.number ?? ''),
    detail: data.reason ?? (recordType === 'client' && data.changes ? changedFields(data.changes) : null),
    money:
      data.amount === undefined || !data.currency ? null : { amount: data.amount, currency: data.currency },
    url: recordType === 'client' ? null : (links[recordType]?.(recordId) ?? null),
  };
}
