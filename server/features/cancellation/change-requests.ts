import { type Context, inTransaction, type UserContext } from '#server/platform/context.ts';
import { lockRows } from '#server/platform/db/client.ts';
import { AppError } from '#server/platform/errors.ts';
import { recordEvent } from '#server/platform/events.ts';
import type { Booking } from '#server/platform/generated/client.ts';
import { type Change, changeInput } from '#shared/features/cancellation.ts';
import { linkTo } from '#shared/links.ts';
import { can } from '#shared/permissions.ts';
import { requireBooking } from '../bookings/read-bookings.ts';
import { notify } from '../notifications/notify.ts';
import { usersWho } from '../users/recipients.ts';
import { PERSON_REF, personRef } from '../users/user-view.ts';

export interface RequestView {
  requestedBy: string;
  change: Pick<Change, 'kind' | 'reason'>;
  /** For those who can approve it. It may hold costs. */
  whole: Change | null;
  mayDrop: boolean;
}

async function findRequest(
  ctx: Context,
  bookingId: string,
): Promise<{ change: Change; by: { id: string; name: string } } | null> {
  const request = await ctx.db.changeRequest.findUnique({
    where: { bookingId },
    include: { requestedBy: PERSON_REF },
  });
  const parsed = changeInput.safeParse(request?.change);
  return request && parsed.success ? { change: parsed.data, by: personRef(request.requestedBy) } : null;
}

export async function isRequested(ctx: Context, change: Change): Promise<boolean> {
  const request = await findRequest(ctx, change.bookingId);
  return request !== null && JSON.stringify(request.change) === JSON.stringify(change);
}

const mayDrop = ({ actor }: Context, askerId: string): boolean =>
  actor.id === askerId || can(actor, 'finance:create');

export async function readRequest(ctx: Context, bookingId: string): Promise<RequestView | null> {
  const request = await findRequest(ctx, bookingId);
  if (!request) return null;
  const { change, by } = request;
  return {
    requestedBy: by.name,
    change: { kind: change.kind, reason: change.reason },
    whole: can(ctx.actor, 'finance:create') && can(ctx.actor, 'costs:view') ? change : null,
    mayDrop: mayDrop(ctx, by.id),
  };
}

async function tell(
  ctx: Context,
  userIds: string[],
  { id, number, clientId, status }: Booking,
  title: string,
  what: string,
): Promise<void> {
  const { name } = await ctx.db.client.findUniqueOrThrow({ where: { id: clientId }, select: { name: true } });
  await notify(
    ctx,
    userIds.filter((userId) => userId !== ctx.actor.id),
    {
      type: 'booking',
      priority: 'high',
      title,
      message: `A change to ${number} ${what}.`,
      needs: 'crm:view',
      actionUrl: linkTo.booking(id),
      actionText: 'View booking',
      clientId,
      metadata: { bookingId: id, bookingNumber: number, clientName: name, status },
    },
  );
}

/** Hands a change to finance, who see it as it stands when they open it. Nothing moves until then. */
export function requestChange(ctx: UserContext, change: Change): Promise<void> {
  if (ctx.actor.testMode) throw new AppError('TEST_RECORD');
  const { bookingId, reason } = change;
  return inTransaction(ctx, async (ctx) => {
    await lockRows(ctx.db, 'Booking', [bookingId]);
    const booking = await requireBooking(ctx, bookingId);
    if (await isRequested(ctx, change)) return;
    if (await findRequest(ctx, bookingId)) throw new AppError('CHANGE_ALREADY_REQUESTED');

    const request = { change, requestedById: ctx.actor.id, createdAt: ctx.clock.now() };
    await ctx.db.changeRequest.upsert({
      where: { bookingId },
      create: { ...request, bookingId },
      update: request,
    });
    await recordEvent(
      ctx,
      'booking.change_requested',
      { ...booking, bookingId },
      { number: booking.number, reason },
    );
    await tell(ctx, await usersWho(ctx, 'finance:create'), booking, 'Change to approve', 'waits for finance');
  });
}

/** Closes a booking's request, if it has one, and tells whoever asked. */
export async function answerRequest(
  ctx: Context,
  booking: Booking,
  answer: 'approved' | 'dropped',
): Promise<void> {
  const request = await findRequest(ctx, booking.id);
  if (!request) return;
  await ctx.db.changeRequest.delete({ where: { bookingId: booking.id } });
  await tell(ctx, [request.by.id], booking, `Change ${answer}`, `was ${answer}`);
}

export function dropRequest(ctx: Context, bookingId: string): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    await lockRows(ctx.db, 'Booking', [bookingId]);
    const booking = await requireBooking(ctx, bookingId);
    const request = await findRequest(ctx, bookingId);
    if (!request) return;
    if (!mayDrop(ctx, request.by.id)) throw new AppError('NOT_ALLOWED');
    await answerRequest(ctx, booking, 'dropped');
    await recordEvent(ctx, 'booking.change_declined', { ...booking, bookingId }, { number: booking.number });
  });
}
