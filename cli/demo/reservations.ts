import { required } from './dice.ts';
import type { Api } from './office.ts';
import type { Sale } from './sale-state.ts';

const LOCATOR_LETTERS = 'ABCDEFGHJKLMNPQRSTUVWXYZ23456789'.split('');

function planVisas({ office, story, tour, made, booked }: Sale): void {
  const track = async (
    api: Api,
    change: Omit<Parameters<Api['bookings']['trackTraveller']>[0], 'id'>,
  ): Promise<void> => {
    const { travellers } = await api.bookings.get({ id: made.bookingId });
    for (const { id } of travellers) await api.bookings.trackTraveller({ id, ...change });
  };
  const { owner } = story.client;
  if (!tour.abroad?.needsVisa)
    return office.on(booked + 3, owner, (api) => track(api, { visaStatus: 'not_needed' }));
  office.on(booked + 6, owner, (api) => track(api, { visaStatus: 'applied', passportLocation: 'embassy' }));
  office.on(story.departs - 15, owner, (api) =>
    track(api, { visaStatus: 'approved', passportLocation: 'client' }),
  );
}

/** Seats are held on the day of the yes. They are ticketed, and the rest confirmed, once the deposit is in. */
export function planReservations(sale: Sale): void {
  const { office, story, tour, made, booked } = sale;
  const { dice } = office;
  const { owner } = story.client;
  const locator = Array.from({ length: 6 }, () => dice.pick(LOCATOR_LETTERS)).join('');
  const waitsForDeposit = story.unpaid === 'deposit' || story.unpaid === 'handed_in';

  if (waitsForDeposit || booked + 3 > 0) {
    office.on(booked, owner, async (api) => {
      const { lines } = await api.bookings.get({ id: made.bookingId });
      const { id, version } = required(lines[0], 'an airfare');
      const ticketingLimit = `${office.date(Math.max(booked + 4, 1))}T17:00:00+08:00`;
      await api.bookings.updateLine({
        id,
        version,
        status: 'confirmed',
        confirmationNumber: locator,
        ticketingLimit,
      });
    });
    return;
  }

  office.on(booked + 3, owner, async (api) => {
    const { lines, travellers } = await api.bookings.get({ id: made.bookingId });
    const tickets = travellers.map(({ id }) => ({
      id,
      ticketNumber: `000-24${dice.between(10_000_000, 99_999_999)}`,
    }));
    for (const { id, version, description } of lines) {
      await api.bookings.updateLine(
        description === tour.air[0]
          ? { id, version, status: 'ticketed', confirmationNumber: locator, travellers: tickets }
          : { id, version, status: 'confirmed', confirmationNumber: `R${dice.between(100_000, 999_999)}` },
      );
    }
    await api.bookings.confirm({ id: made.bookingId });
  });
  if (tour.abroad && story.departs > -30) planVisas(sale);
}
