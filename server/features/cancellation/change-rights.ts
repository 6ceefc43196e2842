import { type Context, SYSTEM } from '#server/platform/context.ts';
import { can } from '#shared/permissions.ts';
import { mayBill } from '../bookings/billing-rights.ts';
import type { BookingState } from './booking-state.ts';
import type { Outcome } from './outcome.ts';

/** For the steps of a change, which is judged as a whole by `mayMake`. Events still name the person. */
export function asFinance(ctx: Context): Context {
  return { ...ctx, actor: { ...ctx.actor, roles: SYSTEM.roles } };
}

/** An agent may bill more on her own sale. Giving money back, or moving a supplier's that is in the books, is finance. */
export function mayMake(
  ctx: Context,
  { booking }: BookingState,
  { billing, movesBookedCost }: Outcome,
): boolean {
  if (can(ctx.actor, 'finance:create')) return true;
  const { creditNotes, depositsReleased, applied, invoice, drafts } = billing;
  if (movesBookedCost || creditNotes.length + depositsReleased.length + applied.length > 0) return false;
  return (invoice === null && drafts.length === 0) || mayBill(ctx, booking);
}
