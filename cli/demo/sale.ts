import { VISITOR } from '#server/platform/context.ts';
import { planBilling } from './billing.ts';
import { adultsOf } from './clients.ts';
import { required } from './dice.ts';
import { type Api, apiFor, pesos } from './office.ts';
import { quoteFor } from './quote.ts';
import { planReservations } from './reservations.ts';
import type { Agency, Sale } from './sale-state.ts';
import type { Story } from './stories.ts';
import { offersOf, TOURS } from './tours.ts';
import { planTrip } from './trip.ts';
import { planTwist } from './twists.ts';

const WISHES = [
  'Would like a morning flight, and a hotel within walking distance of food.',
  'First time there. Asked for an easy pace and one free afternoon.',
  'Can move the dates by a few days for a better fare.',
  'Celebrating an anniversary. Asked about a room upgrade.',
];
const CALLS = [
  'Went through the dates and the budget. Promised a quote in two days.',
  'Leave is approved. Wants breakfast included and no long transfers.',
  'Comparing us with an online price. Explained what ours includes.',
];
const LOST_BECAUSE = {
  declined: 'Found a cheaper seat sale online',
  silent: 'No answer after three follow-ups',
};
/** Older enquiries go straight to their quote, which keeps the build short. */
const DETAILED_FROM = -100;

function planEnquiry({ office, catalogue, clients, story, tour, made }: Sale): void {
  const { asked, client } = story;
  const { owner } = client;
  const [adults, children] = [adultsOf(client).length, client.children?.length ?? 0];
  const price = offersOf(tour).reduce((total, offer) => total + offer[2], 0) * (adults + children);

  office.on(asked, owner, async (api) => {
    made.clientId = await clients.meet(api, client);
    const enquiry = await api.enquiries.create({
      clientId: made.clientId,
      destination: tour.destination,
      startDate: office.date(story.departs),
      endDate: office.date(story.departs + tour.nights),
      adults,
      children,
      budget: pesos(Math.ceil(price / 10_000) * 10_000),
      notes: client.company ? 'Company outing. HR needs one bill for everybody.' : office.dice.pick(WISHES),
    });
    made.enquiryId = enquiry.id;
  });
  office.on(asked + 1, owner, async (api) => {
    await api.clients.logCall({ clientId: made.clientId, body: office.dice.pick(CALLS) });
    if (asked >= DETAILED_FROM) await api.enquiries.move({ id: made.enquiryId, stage: 'contacted' });
  });
  office.on(asked + 2, owner, async (api) => {
    const { clientId, enquiryId } = made;
    if (asked >= DETAILED_FROM) await api.enquiries.move({ id: enquiryId, stage: 'qualified' });
    const quote = await api.quotes.create({ ...quoteFor(office, catalogue, story), clientId, enquiryId });
    made.quoteId = quote.id;
    made.optionId = required(quote.options[0], 'an option').id;
  });
  office.on(asked + 3, owner, (api) => api.quotes.send({ id: made.quoteId }));
  if (story.withOptions)
    office.on(asked + 4, owner, (api) => api.enquiries.move({ id: made.enquiryId, stage: 'negotiating' }));
}

function planContract({ office, story, tour, made, booked }: Sale): void {
  const { client } = story;
  const asClient = (): Api => apiFor({ ...office.ctx, actor: VISITOR });
  let token = '';

  office.on(booked - 2, client.owner, async (api) => {
    const [template] = await api.contractTemplates.list();
    const { id } = await api.contracts.create({
      clientId: made.clientId,
      quoteId: made.quoteId,
      optionPosition: 0,
      title: `Travel agreement: ${tour.name}`,
      body: required(template, 'a contract template').body,
    });
    const { signUrl } = await api.contracts.send({ id, email: null });
    token = required(/[\w-]+$/.exec(signUrl)?.[0], 'a link to sign at');
  });
  office.on(booked - 1, client.owner, () => asClient().signing.open({ token }));
  office.on(booked, client.owner, () =>
    asClient().signing.sign({ token, name: adultsOf(client)[0] ?? client.name, consent: true }),
  );
}

export function planSale(agency: Agency, story: Story): void {
  const { office, clients } = agency;
  const { client, lost } = story;
  const made = { clientId: '', enquiryId: '', quoteId: '', optionId: '', bookingId: '' };
  const sale: Sale = { ...agency, story, tour: TOURS[story.tour], made, booked: story.asked + 7 };
  planEnquiry(sale);

  if (lost) {
    office.on(story.asked + (lost === 'declined' ? 6 : 20), client.owner, async (api) => {
      if (lost === 'declined') await api.quotes.decline({ id: made.quoteId });
      await api.enquiries.move({ id: made.enquiryId, stage: 'lost', reason: LOST_BECAUSE[lost] });
    });
    return;
  }

  if (story.withContract) planContract(sale);
  office.on(sale.booked, client.owner, async (api) => {
    const { bookingId } = await api.quotes.accept({ id: made.quoteId, optionId: made.optionId });
    made.bookingId = bookingId;
    await api.bookings.addTravellers({ bookingId, travellerIds: await clients.partyOf(api, client) });
  });
  planBilling(sale);
  planReservations(sale);
  planTrip(sale);
  planTwist(sale);
}
