import { today } from '#server/platform/clock.ts';
import type { Context } from '#server/platform/context.ts';
import { AppError, found, wrongState } from '#server/platform/errors.ts';
import { type EventType, recordEvent } from '#server/platform/events.ts';
import type { Change, ChangeKind } from '#shared/features/cancellation.ts';
import { restateSale } from '../books/sale-position.ts';
import { type BookingState, readState } from './booking-state.ts';
import { asFinance } from './change-rights.ts';
import { follow } from './followers.ts';
import { type Outcome, outcomeOf } from './outcome.ts';
import { planChange } from './plan-change.ts';
import { billTheRest, creditRevisions, redraftAll, retotal } from './rebill.ts';
import { creditGained, settleMoney } from './settle-money.ts';
import { addLines, reviseLine } from './write-lines.ts';

const EVENTS: Record<ChangeKind, EventType> = {
  cancel_booking: 'booking.cancelled',
  cancel_traveller: 'booking.traveller_cancelled',
  cancel_line: 'booking.line_cancelled',
  change: 'booking.changed',
};

async function markCancelled(ctx: Context, { bookingId, kind, travellerId, reason }: Change): Promise<void> {
  const mark = { cancelledAt: ctx.clock.now(), cancelReason: reason };
  if (kind === 'cancel_booking')
    await ctx.db.booking.update({ where: { id: bookingId }, data: { ...mark, status: 'cancelled' } });
  if (!travellerId) return;

  const party = await ctx.db.bookingTraveller.findMany({ where: { bookingId } });
  const { id, cancelledAt } = found(
    party.find((each) => each.id === travellerId),
    'traveller',
    'travellerId',
  );
  if (cancelledAt) throw wrongState('traveller', 'already cancelled', 'cancelled');
  if (party.every((each) => each.id === id || each.cancelledAt)) throw new AppError('LAST_TRAVELLER');
  await ctx.db.bookingTraveller.update({ where: { id }, data: mark });
}

/**
 * Billing happens at once when a booking ends, when its client would otherwise get back money that they still owe,
 * and when it is already invoiced and has no draft to take the new lines.
 */
async function billsNow(
  ctx: Context,
  before: BookingState,
  isCancelled: boolean,
  hasNewLines: boolean,
): Promise<boolean> {
  if (isCancelled) return true;
  const { invoices, payments } = await readState(ctx, before.booking.id);
  if (payments.some((payment) => creditGained(before, payment) > 0)) return true;
  return hasNewLines && invoices.length > 0 && invoices.every(({ status }) => status !== 'draft');
}

/** Makes a change to a locked booking, and says what it did. The preview runs this too, and then takes it back. */
export async function makeChange(asCaller: Context, before: BookingState, change: Change): Promise<Outcome> {
  const revisions = planChange(asCaller, before, change);
  const ctx = asFinance(asCaller);
  const { booking } = before;
  const { bookingId, kind, reason } = change;
  const isCancelled = kind === 'cancel_booking' || booking.status === 'cancelled';

  await markCancelled(ctx, change);
  await recordEvent(ctx, EVENTS[kind], { ...booking, bookingId }, { number: booking.number, reason });
  await creditRevisions(ctx, revisions, reason);
  for (const revision of revisions) await reviseLine(ctx, before, revision, reason);
  const hasNewLines = (await addLines(asCaller, before, change, revisions)) > 0;
  await retotal(ctx, bookingId, isCancelled);
  await redraftAll(ctx, before, { takesRest: hasNewLines || isCancelled, isCancelled, reason });
  if (await billsNow(ctx, before, isCancelled, hasNewLines)) await billTheRest(ctx, bookingId);
  const settlement = await settleMoney(ctx, before, isCancelled);
  if (!booking.testUserId) await restateSale(ctx, bookingId, today(ctx.clock));

  const after = await readState(ctx, bookingId);
  return outcomeOf(before, after, settlement, await follow(asCaller, after, change));
}
