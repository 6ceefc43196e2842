import type { Context } from '#server/platform/context.ts';
import { can } from '#shared/permissions.ts';

type Owned = { ownerId: string } | null;

/** An agent can bill and collect on her own sale, even without finance. */
export function mayBill({ actor }: Context, booking: Owned): boolean {
  return can(actor, 'finance:create') || (booking?.ownerId === actor.id && can(actor, 'crm:edit'));
}

export function maySeeBilling({ actor }: Context, booking: Owned): boolean {
  return can(actor, 'finance:view') || booking?.ownerId === actor.id;
}

/** The same rule as a filter on any record that has a `booking`: invoices, payments and their events. */
export function visibleBilling({ actor }: Context): { booking?: { ownerId: { in: string[] } } } {
  return can(actor, 'finance:view') ? {} : { booking: { ownerId: { in: actor.id ? [actor.id] : [] } } };
}
