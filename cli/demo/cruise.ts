import { required } from './dice.ts';
import { pesos } from './office.ts';
import { CAST } from './people.ts';
import type { Agency } from './sale-state.ts';

/** A sale that the client pays straight to the supplier, who then owes the agency its commission. */
export function planCruise({ office, catalogue, clients }: Agency): void {
  const client = CAST.galang;
  office.on(-78, client.owner, async (api) => {
    const dates = { startDate: office.date(-27), endDate: office.date(-22) };
    const { id: bookingId, lines } = await api.bookings.create({
      ...dates,
      clientId: await clients.meet(api, client),
      title: 'Taiwan and Okinawa cruise 6D5N',
      destination: 'Keelung and Naha',
      lines: [
        {
          ...dates,
          kind: 'paid_direct',
          description: 'Balcony cabin, round trip from Manila',
          quantity: '2',
          unitPrice: pesos(54_000),
          supplierId: catalogue.supplierId('cruises'),
        },
      ],
    });
    await api.bookings.addTravellers({ bookingId, travellerIds: await clients.partyOf(api, client) });
    const { id, version } = required(lines[0], 'a cabin');
    await api.bookings.updateLine({ id, version, status: 'confirmed', confirmationNumber: 'HC70412' });
    await api.bookings.confirm({ id: bookingId });

    const cabin = await api.payables.get({ id });
    const commission = required(cabin.suggestedCommission, 'a commission').amount;
    await api.payables.setCommission({ id, version: cabin.version, commission, dueDate: office.date(8) });
  });
}
