import * as z from 'zod';
import { id } from '../fields.ts';
import { listInput } from '../lists.ts';
import { type Access, can } from '../permissions.ts';

export const TRAVEL_KINDS = ['ticketing', 'unconfirmed_line', 'contract', 'passport', 'visa'] as const;
export const MONEY_KINDS = [
  'instalment',
  'supplier_payment',
  'supplier_claim',
  'client_refund',
  'change_request',
] as const;
export const DEADLINE_KINDS = [...TRAVEL_KINDS, ...MONEY_KINDS] as const;
export type DeadlineKind = (typeof DEADLINE_KINDS)[number];

/** The most urgent first. */
export const URGENCIES = ['critical', 'overdue', 'soon', 'upcoming'] as const;
export type Urgency = (typeof URGENCIES)[number];

export const listDeadlinesInput = listInput.omit({ order: true }).extend({
  kind: z.enum(DEADLINE_KINDS).optional(),
  urgency: z.enum(URGENCIES).optional(),
  ownerId: id.optional(),
});
export type ListDeadlinesInput = z.output<typeof listDeadlinesInput>;

export function kindsSeenBy(access: Access): DeadlineKind[] {
  return [
    ...(can(access, 'crm:view') ? TRAVEL_KINDS : []),
    ...(can(access, 'finance:view') ? MONEY_KINDS : []),
  ];
}

export function deadlinesPath(access: Access): string {
  return can(access, 'operations:view')
    ? '/operations?tab=deadlines'
    : '/finance?tab=financial-management&subtab=deadlines';
}
