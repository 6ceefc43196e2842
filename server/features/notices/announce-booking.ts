import type { EventHandler, EventType } from '#server/platform/events.ts';
import type { Booking, Priority } from '#server/platform/generated/client.ts';
import { dateToDay, formatDay } from '#shared/days.ts';
import { linkTo } from '#shared/links.ts';
import { CLIENT_REF } from '../clients/client-view.ts';
import { notify } from '../notifications/notify.ts';
import { ownerOrManagers } from '../users/recipients.ts';

interface News {
  title: string;
  priority: Priority;
  what(booking: Booking): string;
}

const NEWS: Record<EventType, News> = {
  'booking.created': { title: 'New booking', priority: 'medium', what: () => 'was booked' },
  'booking.confirmed': { title: 'Booking confirmed', priority: 'medium', what: () => 'is confirmed' },
  'booking.rescheduled': {
    title: 'Booking dates changed',
    priority: 'medium',
    what: ({ startDate }) =>
      startDate
        ? `has new dates, and departs ${formatDay(dateToDay(startDate))}`
        : 'no longer has a departure',
  },
  'booking.cancelled': { title: 'Booking cancelled', priority: 'high', what: () => 'was cancelled' },
};

/** Nobody is told of her own act. A client's acceptance has no actor, and a notice of its own. */
export const announceBooking: EventHandler = {
  on: Object.keys(NEWS) as EventType[],
  async handle(ctx, { type, recordId, actorId }) {
    const news = NEWS[type as EventType];
    const booking = await ctx.db.booking.findUnique({
      where: { id: recordId },
      include: { client: CLIENT_REF },
    });
    if (!news || !booking || actorId === booking.ownerId || (type === 'booking.created' && !actorId)) return;
    const { id, number, client, status } = booking;
    if (status === 'cancelled' && type !== 'booking.cancelled') return;

    const owners = await ownerOrManagers(ctx, booking.ownerId, 'crm:view');
    const message = `${number} for ${client.name} ${news.what(booking)}.`;
    await notify(
      ctx,
      owners.filter((userId) => userId !== actorId),
      {
        type: 'booking',
        priority: news.priority,
        title: news.title,
        message,
        sharedMessage: message,
        needs: 'crm:view',
        actionUrl: linkTo.booking(id),
        actionText: 'View booking',
        clientId: client.id,
        metadata: { bookingId: id, bookingNumber: number, clientName: client.name, status },
      },
    );
  },
};
