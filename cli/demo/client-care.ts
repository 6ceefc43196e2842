import type { ClientBook } from './clients.ts';
import type { Office } from './office.ts';
import { addressOf, CAST, townsperson } from './people.ts';

const NOTES = [
  [CAST.reyes, -20, 'Sofia turns ten during the trip. The hotel will bring a cake on the second night.'],
  [CAST.munoz, -30, 'Lourdes needs a wheelchair at the airports. Requested on all four flights.'],
  [CAST.tanglaw, -13, 'Irene in HR approves trips. Cheques are released on Fridays.'],
  [
    CAST.pascual,
    -4,
    'Noel says that the balance will follow his pay on Friday. Holding the vouchers until then.',
  ],
  [CAST.tan, -6, 'Winnie’s passport has under six months left at travel. She is looking for a renewal slot.'],
  [CAST.whitaker, -35, 'Lives in San Diego. Call before 11:00 Manila time.'],
] as const;

const FOLLOW_UPS = [
  [CAST.valdez, 0, 'The quote runs out this week'],
  [CAST.delacruz, -1, 'Chase the deposit before the seats are released'],
  [CAST.lim, 1, 'Classic or Premium?'],
  [CAST.galang, 0, 'Has opened the contract, but not signed'],
] as const;

/** Past the last townsperson who buys anything. */
const FIRST_LEAD = 40;

/** Leads, notes, follow-ups, and the slips of any office: people entered twice, and things thrown away. */
export function planClientCare(office: Office, clients: ClientBook, sales: number): void {
  for (let index = 0; index < sales / 3; index++) {
    const lead = townsperson(FIRST_LEAD + index);
    office.on(office.dice.between(office.firstDay + 1, 0), lead.owner, (api) => clients.meet(api, lead));
  }
  for (const [person, day, body] of NOTES)
    office.on(day, person.owner, (api) => api.clients.addNote({ clientId: clients.idOf(person), body }));
  for (const [person, due, note] of FOLLOW_UPS) {
    office.on(-2, person.owner, (api) =>
      api.clients.setFollowUp({ id: clients.idOf(person), date: office.date(due), note }),
    );
  }

  office.on(-11, 'paolo', async (api) => {
    const source = 'Travel fair';
    await api.clients.create({ name: 'Ricardo Munoz', email: addressOf(CAST.munoz.name), source });
    const { phone } = await api.clients.get({ id: clients.idOf(CAST.soriano) });
    await api.clients.create({ name: CAST.soriano.name, email: 'trish.soriano@example.com', phone, source });
    await api.clients.create({ name: 'Antonio Reyes', email: addressOf(CAST.reyes.name), source });
  });

  office.on(-6, 'manager', async (api) => {
    const client = await api.clients.create({ name: 'Raffle stub 0412 (unreadable)', source: 'Travel fair' });
    await api.clients.trash({ id: client.id });
    const service = await api.services.create({ name: 'Pocket Wi-Fi rental', unitPrice: 35_000 });
    await api.services.trash({ id: service.id });
    const task = await api.tasks.create({ title: 'Reprint last year’s brochures' });
    await api.tasks.trash({ id: task.id });
    await api.clientLists.save({ name: 'Families', filter: { tag: 'Family' } });
  });
}
