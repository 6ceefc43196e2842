import { TIME_ZONE } from '#shared/days.ts';
import type { Sale } from './sale-state.ts';

const MANILA = { place: 'Manila (MNL)', zone: TIME_ZONE };
/** Older bookings have no itinerary, which keeps the build short. */
const PLANNED_FROM = -70;

export function planTrip({ office, story, tour, made, booked }: Sale): void {
  if (story.departs < PLANNED_FROM) return;
  const away = { place: tour.airport, zone: tour.abroad?.zone ?? TIME_ZONE };

  office.on(booked + 4, story.client.owner, async (api) => {
    const trip = await api.trips.create({ bookingId: made.bookingId, zone: away.zone });
    const flights = trip.days.flatMap(({ items }) => items).filter(({ kind }) => kind === 'flight');
    for (const { id } of flights) await api.trips.removeItem({ id });

    await api.trips.addFlights({
      tripId: trip.id,
      flights: tour.flights.map(([flight, time, endTime], leg) => {
        const [from, to] = leg === 0 ? [MANILA, away] : [away, MANILA];
        return {
          ...from,
          title: `${flight} to ${to.place}`,
          day: office.date(story.departs + leg * tour.nights),
          time,
          endTime,
          endPlace: to.place,
          endZone: to.zone,
          reference: flights[0]?.reference,
        };
      }),
    });
    for (const [index, title] of tour.sights.entries()) {
      const day = office.date(story.departs + 1 + index);
      const details = 'Your guide meets you in the hotel lobby.';
      await api.trips.addItem({ tripId: trip.id, kind: 'activity', title, day, time: '09:00', details });
    }
  });
}
