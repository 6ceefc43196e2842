import { type Context, inTransaction } from '#server/platform/context.ts';
import { takeLock } from '#server/platform/db/client.ts';
import { AppError } from '#server/platform/errors.ts';
import { sha256 } from '#server/platform/tokens.ts';
import type { ApplyChangeInput, Change } from '#shared/features/cancellation.ts';
import { can } from '#shared/permissions.ts';
import { requireBooking } from '../bookings/read-bookings.ts';
import { type BookingState, lockState } from './booking-state.ts';
import { answerRequest, isRequested } from './change-requests.ts';
import { mayMake } from './change-rights.ts';
import { makeChange } from './make-change.ts';
import { outcomeView, type OutcomeView } from './outcome.ts';

export interface Preview extends OutcomeView {
  /** Of the booking, its money and this outcome. The change is made only while it still holds. */
  fingerprint: string;
  needsFinance: boolean;
}

/** What moves whenever the booking or its money does. */
function marksOf({ booking, lines, invoices, payments }: BookingState): string[] {
  return [
    `${booking.version} ${booking.status}`,
    ...lines.map(({ id, costVersion, status }) => `${id} ${costVersion} ${status}`),
    ...invoices.map(({ id, version, balance, credited }) => `${id} ${version} ${balance} ${credited}`),
    ...payments.map(({ id, status, credit, deposit }) => `${id} ${status} ${credit} ${deposit}`),
  ];
}

async function run(ctx: Context, change: Change): Promise<Preview> {
  const before = await lockState(ctx, change.bookingId);
  // Finance alone makes only the change that it was asked for.
  const wasRequested = await isRequested(ctx, change);
  if (!wasRequested && !can(ctx.actor, 'crm:edit')) throw new AppError('NOT_ALLOWED');

  const outcome = await makeChange(ctx, before, change);
  if (wasRequested || change.kind === 'cancel_booking')
    await answerRequest(ctx, before.booking, wasRequested ? 'approved' : 'dropped');
  const view = outcomeView(ctx, before, outcome);
  return {
    ...view,
    fingerprint: sha256(JSON.stringify([marksOf(before), change, view])),
    needsFinance: !mayMake(ctx, before, outcome),
  };
}

class TakenBack extends Error {
  readonly preview: Preview;

  constructor(preview: Preview) {
    super('A preview keeps nothing.');
    this.preview = preview;
  }
}

/** Makes the change in a transaction that is then rolled back, so a preview cannot differ from the real thing. */
export async function previewChange(ctx: Context, change: Change): Promise<Preview> {
  try {
    return await inTransaction(ctx, async (ctx) => {
      throw new TakenBack(await run(ctx, change));
    });
  } catch (error) {
    if (error instanceof TakenBack) return error.preview;
    throw error;
  }
}

/** Makes a change that was previewed. Sending it again does nothing. */
export function changeBooking(
  ctx: Context,
  { fingerprint, idempotencyKey, ...change }: ApplyChangeInput,
): Promise<void> {
  const { bookingId } = change;
  const requestHash = sha256(JSON.stringify(change));
  return inTransaction(ctx, async (ctx) => {
    await takeLock(ctx.db, `booking change ${idempotencyKey}`);
    await requireBooking(ctx, bookingId);
    const earlier = await ctx.db.bookingChange.findUnique({ where: { idempotencyKey } });
    if (earlier?.requestHash === requestHash) return;
    if (earlier) throw new AppError('IDEMPOTENCY_CONFLICT', { number: 'another change' });

    const done = await run(ctx, change);
    if (done.fingerprint !== fingerprint) throw new AppError('PREVIEW_OUTDATED');
    if (done.needsFinance) throw new AppError('CHANGE_NEEDS_FINANCE');
    await ctx.db.bookingChange.create({ data: { idempotencyKey, requestHash, bookingId } });
  });
}
