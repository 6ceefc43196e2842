import { addMonths } from '#shared/days.ts';
import { required } from './dice.ts';
import type { Api, Office } from './office.ts';
import { addressOf, type Person } from './people.ts';

const CITIES = ['Quezon City', 'Makati', 'Pasig', 'Parañaque', 'Marikina', 'Mandaluyong', 'Las Piñas'];
const STREETS = ['Narra', 'Acacia', 'Ilang-Ilang', 'Molave', 'Kamagong', 'Dahlia'];
const SOURCES = ['Referral', 'Facebook', 'Walk-in', 'Travel fair', 'Referral', 'Website'];
const PREFERENCES = [
  'Aisle seats. Prefers Viber to calls.',
  'No red-eye flights.',
  'Shellfish allergy: tell every hotel.',
  'Likes a free day for shopping.',
  '',
  '',
];

/** Adds each person the first time that the story needs them. */
export interface ClientBook {
  meet(api: Api, person: Person): Promise<string>;
  idOf(person: Person): string;
  /** The ids of their travellers. */
  partyOf(api: Api, person: Person): Promise<string[]>;
}

export const adultsOf = (person: Person): string[] => [
  ...(person.company ? [] : [person.name]),
  ...person.adults,
];

export function openClientBook(office: Office): ClientBook {
  const { dice } = office;
  const clients = new Map<string, { id: string; birthday: string }>();
  const parties = new Map<string, string[]>();
  const idOf = ({ name }: Person): string => required(clients.get(name), name).id;
  const bornAged = (years: number, birthdayIn = dice.between(15, 350)): string =>
    addMonths(office.date(birthdayIn), -12 * years);

  async function meet(api: Api, person: Person): Promise<string> {
    if (clients.has(person.name)) return idOf(person);
    const { name, company, tags = [], birthdayIn } = person;
    // A multiple of four keeps a 29 February.
    const birthday = bornAged(tags.includes('Senior') ? 68 : 4 * dice.between(8, 14), birthdayIn);
    const { id } = await api.clients.create({
      name,
      email: addressOf(name),
      phone: `09${dice.pick(['17', '18', '20', '98'])} 555 ${String(101 + clients.size).padStart(4, '0')}`,
      address: `${dice.between(3, 148)} ${dice.pick(STREETS)} Street, ${dice.pick(CITIES)}`,
      ownerId: office.idOf(person.owner),
      tags: [...tags],
      source: dice.pick(SOURCES),
      hotness: dice.pick(['hot', 'warm', 'warm', 'cold'] as const),
      marketingConsent: dice.pick(['opted_in', 'opted_in', 'opted_in', 'not_asked'] as const),
      ...(company
        ? { kind: 'company', billingName: company, tin: '000-987-654-00000', paymentTermsDays: 15 }
        : { birthday, preferences: dice.pick(PREFERENCES) }),
    });
    clients.set(name, { id, birthday });
    return id;
  }

  async function partyOf(api: Api, person: Person): Promise<string[]> {
    const known = parties.get(person.name);
    if (known) return known;
    const { children = [] } = person;
    const party: string[] = [];
    for (const name of [...adultsOf(person), ...children]) {
      const own = name === person.name ? clients.get(name) : undefined;
      const age = children.includes(name) ? dice.between(6, 11) : dice.between(32, 60);
      const { id } = await api.travellers.create({
        clientId: idOf(person),
        name,
        birthDate: own?.birthday ?? bornAged(age),
        nationality: 'Filipino',
        passportNumber: `P000${dice.between(1000, 9999)}X`,
        passportExpiry: office.date((own && person.passportEndsIn) ?? dice.between(500, 1400)),
      });
      party.push(id);
    }
    parties.set(person.name, party);
    return party;
  }

  return { meet, idOf, partyOf };
}
