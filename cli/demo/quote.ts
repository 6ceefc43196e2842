import type { Catalogue } from './catalogue.ts';
import { adultsOf } from './clients.ts';
import type { Api, Office } from './office.ts';
import type { Story } from './stories.ts';
import { type Offer, offersOf, type Tour, TOURS, TRAVEL_TAX } from './tours.ts';

type QuoteInput = Parameters<Api['quotes']['create']>[0];
type Lines = NonNullable<QuoteInput['lines']>;

const PESOS_PER_DOLLAR = 58;

/** The days on which the two halves of the price fall due. */
export const depositDay = ({ asked }: Story): number => asked + 10;
export const balanceDay = ({ departs }: Story): number => departs - 21;

export function quoteFor(office: Office, catalogue: Catalogue, story: Story): Omit<QuoteInput, 'clientId'> {
  const tour: Tour = TOURS[story.tour];
  const [adults, children] = [adultsOf(story.client).length, story.client.children?.length ?? 0];
  const dates = { startDate: office.date(story.departs), endDate: office.date(story.departs + tour.nights) };

  const linesWith = (stay: Offer): Lines =>
    offersOf(tour, stay).map((offer) => ({
      ...catalogue.price(offer),
      ...(story.inDollars && { unitPrice: Math.ceil(offer[2] / PESOS_PER_DOLLAR) * 100 }),
      ...((offer === tour.air || offer === stay) && dates),
      kind: offer === TRAVEL_TAX ? 'pass_through' : 'standard',
      description: offer[0],
      quantity: String(adults + children),
    }));

  return {
    ...dates,
    title: tour.name,
    destination: tour.destination,
    adults,
    children,
    currency: story.inDollars ? 'USD' : 'PHP',
    validUntil: office.date(story.asked + 10),
    inclusions: [
      'Return flights with 20 kg of baggage',
      `${tour.nights} nights with breakfast`,
      ...tour.sights,
    ].join('\n'),
    exclusions: 'Meals that are not listed\nTips and personal expenses',
    plan: [
      { kind: 'percent', percent: '50', dueDate: office.date(depositDay(story)) },
      { kind: 'equal', dueDate: office.date(balanceDay(story)) },
    ],
    options: story.withOptions
      ? [
          { name: 'Classic', lines: linesWith(tour.stay) },
          { name: 'Premium', lines: linesWith(tour.upgrade) },
        ]
      : [{ lines: linesWith(tour.stay) }],
  };
}
