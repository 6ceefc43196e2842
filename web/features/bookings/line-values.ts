import * as z from 'zod';
import { formatTime, manilaDay, TIME_ZONE } from '#shared/days.ts';
import { reservationFields, ticketNumber } from '#shared/features/bookings.ts';
import { clearable, clock, day, id } from '#shared/fields.ts';
import { localToInstant } from '#shared/zones.ts';
import { type Booking, type BookingLine, travelling } from './booking-labels.ts';

export const lineSchema = reservationFields
  .omit({ ticketingLimit: true })
  .extend({
    limitDay: clearable(day),
    limitTime: clearable(clock),
    travellers: z.array(z.object({ id, ticketNumber, chosen: z.boolean() })),
  })
  .refine(({ limitDay, limitTime }) => !limitDay || limitTime, {
    path: ['limitTime'],
    message: 'Add the time',
  })
  .transform(({ limitDay, limitTime, travellers, ...fields }) => ({
    ...fields,
    ticketingLimit: limitDay ? localToInstant(`${limitDay}T${limitTime}`, TIME_ZONE).toISOString() : null,
    travellers: travellers.filter(({ chosen }) => chosen),
  }));

export function lineFormValues(booking: Booking, line: BookingLine): z.input<typeof lineSchema> {
  const { status, ticketingLimit, startDate, endDate, supplierId, supplierDueDate } = line;
  return {
    startDate,
    endDate,
    status: status === 'cancelled' ? undefined : status,
    confirmationNumber: line.confirmationNumber ?? '',
    limitDay: ticketingLimit && manilaDay(ticketingLimit),
    limitTime: ticketingLimit ? formatTime(ticketingLimit) : null,
    ...(booking.abilities.setSuppliers && {
      supplierId,
      supplierDueDate: supplierDueDate ?? undefined,
      reason: '',
    }),
    travellers: travelling(booking).map((place) => {
      const named = line.travellers.find((each) => each.id === place.id);
      return { id: place.id, chosen: Boolean(named), ticketNumber: named?.ticketNumber ?? '' };
    }),
  };
}
