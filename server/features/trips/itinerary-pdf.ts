import type { Context } from '#server/platform/context.ts';
import type { Blocks, Cell } from '#server/platform/pdf/document.ts';
import { renderPdf } from '#server/platform/pdf/render-pdf.ts';
import { formatTripDay, formatZone, ITEM_KINDS, type TripStatus } from '#shared/features/trips.ts';
import type { AttachmentMaker } from '../mail/queue-email.ts';
import { readLetterhead } from '../settings/letterhead.ts';
import type { ItineraryItem } from './item-view.ts';
import { type Itinerary, itineraryOf } from './itinerary.ts';
import { sharedTrip } from './trip-link.ts';
import type { WholeTrip } from './trip-view.ts';

const MARKS: Partial<Record<TripStatus, string>> = { planning: 'Not yet confirmed', cancelled: 'Cancelled' };

function itemRow({ kind, title, time, zone, where, span, reference, details }: ItineraryItem): Cell[] {
  const lines = [where, span, reference && `Reference: ${reference}`, details];
  return [
    { text: time ?? '', detail: time && formatZone(zone) },
    ITEM_KINDS[kind],
    { text: title, detail: lines.filter(Boolean).join('\n') },
  ];
}

function dayBlocks({ date, items, overnight }: Itinerary['days'][number], index: number): Blocks {
  return [
    { type: 'heading', text: `Day ${index + 1} · ${formatTripDay(date)}` },
    items.length > 0
      ? {
          type: 'table',
          columns: [{ heading: 'Time', width: 96 }, { heading: 'What', width: 64 }, { heading: 'Plan' }],
          rows: items.map(itemRow),
        }
      : { type: 'paragraph', text: 'Nothing is scheduled.', quiet: true },
    overnight && { type: 'paragraph', text: `Overnight: ${overnight}`, quiet: true },
  ];
}

export async function itineraryPdf(ctx: Context, trip: WholeTrip): Promise<Buffer> {
  const { number, name, clientName, destination, description, status, dates, days } = await itineraryOf(
    ctx,
    trip,
  );
  return renderPdf({
    title: `Itinerary ${number}`,
    letterhead: await readLetterhead(ctx),
    createdAt: ctx.clock.now(),
    watermark: trip.testUserId && 'TEST',
    blocks: [
      {
        type: 'title',
        text: 'Itinerary',
        subtitle: name,
        mark: MARKS[status],
        facts: [
          ['Number', number],
          ['For', clientName],
          ['Destination', destination],
          ['Dates', dates.replace(' – ', ' to\n')],
        ],
      },
      description && { type: 'paragraph', text: description },
      ...days.flatMap(dayBlocks),
      { type: 'paragraph', text: 'All times are local to the place.', quiet: true },
    ],
  });
}

export const itineraryAttachment: AttachmentMaker = async (ctx, id) => {
  const trip = await sharedTrip(ctx, id);
  return trip && trip.status !== 'cancelled'
    ? { name: trip.number, pdf: await itineraryPdf(ctx, trip) }
    : null;
};
