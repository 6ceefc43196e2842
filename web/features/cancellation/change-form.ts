import type { DefaultValues } from 'react-hook-form';
import type * as z from 'zod';
import type { changeInput, ChangeKind } from '#shared/features/cancellation.ts';
import type { Booking } from '#web/features/bookings/booking-labels.ts';
import type { Line, Place } from './change-labels.ts';

export type ChangeValues = z.input<typeof changeInput>;

/** What a person set out to do, and the lines that the form offers for it. */
export interface Intent {
  kind: ChangeKind;
  title: string;
  lines: Line[];
  place?: Place;
  addsLine?: boolean;
}

export const liveLines = ({ lines }: Booking): Line[] =>
  lines.filter(({ status, isCharge }) => status !== 'cancelled' && !isCharge);

export const linesFor = (booking: Booking, { id }: Place): Line[] =>
  liveLines(booking).filter(
    ({ travellers }) => travellers.length === 0 || travellers.some((each) => each.id === id),
  );

/** One share less, where a line divides evenly among its people. A shared room or van stays as it is. */
function quantityWithout(booking: Booking, line: Line): string {
  const going = booking.travellers.filter(
    ({ id, cancelled }) =>
      !cancelled && (line.travellers.length === 0 || line.travellers.some((each) => each.id === id)),
  );
  if (going.length === 1) return '0';
  const share = Number(line.quantity) / going.length;
  return Number.isInteger(share) ? String(Number(line.quantity) - share) : line.quantity;
}

export function startingValues(
  booking: Booking,
  { kind, lines, place, addsLine }: Intent,
): DefaultValues<ChangeValues> {
  return {
    bookingId: booking.id,
    kind,
    reason: '',
    travellerId: place?.id,
    fee: null,
    lines: lines.map((line) => ({
      saleLineId: line.id,
      penalty: null,
      charge: null,
      ...(kind === 'cancel_traveller' && { quantity: quantityWithout(booking, line) }),
      ...(kind === 'change' && {
        quantity: line.quantity,
        unitPrice: line.unitPrice,
        unitCost: line.kind === 'standard' ? line.unitCost : undefined,
      }),
    })),
    add: addsLine
      ? [
          {
            kind: 'standard',
            description: '',
            quantity: '1',
            unitCost: null,
            supplierId: null,
            costCurrency: booking.currency,
          },
        ]
      : [],
  };
}
