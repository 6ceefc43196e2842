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

/** Owning a booking opens its billing, so nobody may just take one. */
export function mayHandOver({ actor }: Context, booking: Owned): boolean {
  return can(actor, 'crm:edit') && (booking?.ownerId === actor.id || can(actor, 'crm:delete'));
}

/** Who supplies a line and when they are paid. An agent sees to that on her own sale. */
export function maySetSuppliers({ actor }: Context, booking: Owned): boolean {
  return can(actor, 'crm:edit') && (booking?.ownerId === actor.id || can(actor, 'finance:edit'));
}
