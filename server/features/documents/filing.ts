import { type Context, testFlag } from '#server/platform/context.ts';
import { AppError, found, invalidField } from '#server/platform/errors.ts';
import { searchText } from '#server/platform/search-text.ts';
import { type Attachment, documentPermission, type DocumentType } from '#shared/features/documents.ts';
import { type Action, can } from '#shared/permissions.ts';
import { fold } from '#shared/text.ts';
import { visibleBookings } from '../bookings/read-bookings.ts';
import { requireClient } from '../clients/read-clients.ts';
import { requireTraveller } from '../travellers/read-travellers.ts';

export type Filing = Record<keyof Attachment | 'testUserId', string | null>;

/** Nobody files a document where they could not see it. */
export function requireRight(
  { actor }: Context,
  action: Action,
  { type, ...place }: Attachment & { type: DocumentType },
): void {
  const mayAct = [action, 'view' as const].every((each) => can(actor, documentPermission(place, each)));
  if (!mayAct) throw new AppError('NOT_ALLOWED');
  if (type === 'passport' && !can(actor, 'passports:view')) throw new AppError('PASSPORT_SCAN', {}, 'type');
}

/** The columns that say what a document is attached to, once those records are found to belong together. */
export async function findFiling(ctx: Context, wanted: Attachment): Promise<Filing> {
  const { bookingId = null, tripId = null, travellerId = null } = wanted;
  if (tripId && !can(ctx.actor, 'operations:view')) throw new AppError('NOT_ALLOWED');
  if ((wanted.clientId ?? bookingId ?? travellerId) && !can(ctx.actor, 'crm:view'))
    throw new AppError('NOT_ALLOWED');
  const booking = bookingId
    ? found(
        await ctx.db.booking.findFirst({ where: { ...visibleBookings(ctx), id: bookingId } }),
        'booking',
        'bookingId',
      )
    : null;
  const trip = tripId
    ? found(
        await ctx.db.trip.findFirst({ where: { id: tripId, testUserId: testFlag(ctx) } }),
        'trip',
        'tripId',
      )
    : null;
  const traveller = travellerId ? await requireTraveller(ctx, travellerId) : null;
  const clientId = wanted.clientId ?? booking?.clientId ?? trip?.clientId ?? traveller?.clientId ?? null;

  if (clientId) await requireClient(ctx, clientId);
  if (booking && booking.clientId !== clientId)
    throw invalidField('bookingId', 'Choose one of this client’s bookings');
  if (trip && trip.clientId !== clientId) throw invalidField('tripId', 'Choose one of this client’s trips');
  if (traveller && traveller.clientId !== clientId)
    throw invalidField('travellerId', 'Choose one of this client’s travellers');
  return { clientId, bookingId, tripId, travellerId, testUserId: (booking ?? trip)?.testUserId ?? null };
}

export function titleColumns(
  title: string,
  fileName: string,
): Record<'title' | 'sortName' | 'searchText', string> {
  return { title, sortName: fold(title).slice(0, 400), searchText: searchText(title, fileName) };
}
