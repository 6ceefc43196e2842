import { expect, test } from 'vitest';
import { advanceEnquiry } from '#server/features/enquiries/move-enquiry.ts';
import { useApp } from '#tests/support/app.ts';
import { type Api, refusal } from '#tests/support/browser.ts';
import { makeBooking, makeClient, makeQuote, pesos, TOUR } from '#tests/support/sales.ts';

const app = useApp();

async function makeEnquiry(api: Api, input = {}) {
  const { id: clientId } = await makeClient(api);
  return api.enquiries.create.mutate({ clientId, destination: 'Kyōto', ...input });
}

/** The columns that hold anything, as `[count, pesos]`. */
async function board(api: Api, filter = {}) {
  const columns = (await api.enquiries.board.query(filter)).filter(({ count }) => count > 0);
  return Object.fromEntries(columns.map(({ stage, count, total }) => [stage, [count, total / 100]]));
}

const quoteFor = (api: Api, { id, clientId }, more = {}) =>
  makeQuote(api, { clientId, enquiryId: id, ...more });
const stageOf = async (api: Api, { id }) => (await api.enquiries.get.query({ id })).stage;

test('the board has nine columns, whose totals cover every page and follow the search and the owner', async () => {
  const [{ api }, colleague] = [await app.as('staff'), await app.as('staff')];
  await makeEnquiry(api, { budget: pesos(80_000.25) });
  await makeEnquiry(api, { destination: 'Seoul', budget: pesos(0.1), ownerId: colleague.user.id });
  await makeEnquiry(api, { destination: 'Seoul', notes: 'Honeymoon' });

  expect(await api.enquiries.board.query()).toHaveLength(9);
  expect(await board(api)).toEqual({ new_lead: [3, 80_000.35] });
  expect(await board(api, { search: 'kyoto munoz' })).toEqual({ new_lead: [1, 80_000.25] });
  expect(await board(api, { search: 'honeymoon' })).toEqual({ new_lead: [1, 0] });
  expect(await board(api, { ownerId: colleague.user.id })).toEqual({ new_lead: [1, 0.1] });

  const column = { stage: 'new_lead', sort: 'moved', limit: 2 } as const;
  const { nextCursor: cursor, total } = await api.enquiries.list.query(column);
  expect(total).toBe(3);
  expect((await api.enquiries.list.query({ ...column, cursor })).items).toMatchObject([
    { destination: 'Kyōto' },
  ]);
});

test('an enquiry is worth its budget, then its newest open quote in pesos, then what was accepted', async () => {
  const { api } = await app.as('staff');
  const enquiry = await makeEnquiry(api, { budget: pesos(70_000) });
  const first = await quoteFor(api, enquiry);
  expect(await board(api)).toEqual({ qualified: [1, 100_000] });

  const lines = [{ ...TOUR, quantity: '1', unitPrice: 100_000, unitCost: null }];
  const second = await quoteFor(api, enquiry, { currency: 'USD', exchangeRate: '58.20', lines });
  expect(await board(api)).toEqual({ qualified: [1, 58_200] });
  await api.quotes.decline.mutate({ id: second.id });
  expect(await board(api)).toEqual({ qualified: [1, 100_000] });

  const { id, version, clientId, title } = first;
  await api.quotes.update.mutate({ id, version, clientId, title, lines: [{ ...TOUR, quantity: '3' }] });
  expect(await board(api)).toEqual({ qualified: [1, 150_000] });
  await api.quotes.accept.mutate({ id });
  await quoteFor(api, enquiry);
  expect(await board(api)).toEqual({ booked: [1, 150_000] });
});

test('a quote with no enquiry makes one, and a refused quote leaves none', async () => {
  const { api, user } = await app.as('staff');
  const trip = { destination: 'Cebu', startDate: '2027-04-10', endDate: '2027-04-14' };
  const { enquiry, clientId } = await makeQuote(api, trip);
  expect(await api.enquiries.get.query({ id: enquiry!.id })).toMatchObject({
    ...trip,
    clientId,
    stage: 'qualified',
    owner: { id: user.id },
    quotes: [{ number: 'QT-27-0001' }],
  });

  expect((await refusal(makeQuote(api, { currency: 'USD' }))).reason).toBe('MISSING_RATE');
  expect((await refusal(makeQuote(api, { enquiryId: enquiry!.id }))).fields).toEqual({
    enquiryId: 'That enquiry is another client’s. Choose one of this client’s.',
  });
  expect(await board(api)).toEqual({ qualified: [1, 100_000] });
});

test('a sale moves its enquiry forward only, and only a yes revives a lost one', async () => {
  const { api } = await app.as('staff');
  const enquiry = await makeEnquiry(api);
  const { id } = enquiry;
  await api.enquiries.move.mutate({ id, stage: 'negotiating' });
  const quote = await quoteFor(api, enquiry);
  await advanceEnquiry(app.ctx, id, 'quote_sent');
  expect(await stageOf(api, enquiry)).toBe('negotiating');
  await advanceEnquiry(app.ctx, id, 'contract_sent');
  expect(await stageOf(api, enquiry)).toBe('contract_sent');

  await api.enquiries.move.mutate({ id, stage: 'lost', reason: 'Too dear' });
  const cheaper = await quoteFor(api, enquiry);
  expect(await stageOf(api, enquiry)).toBe('lost');
  await api.quotes.accept.mutate({ id: quote.id });
  expect(await api.enquiries.get.query({ id })).toMatchObject({ stage: 'booked', lostReason: null });

  await api.enquiries.move.mutate({ id, stage: 'travelled' });
  await api.quotes.accept.mutate({ id: cheaper.id });
  expect(await board(api)).toEqual({ travelled: [1, 200_000] });
});

test('test-mode quotes and bookings touch no pipeline', async () => {
  const { api, user } = await app.as('staff');
  const enquiry = await makeEnquiry(api, { budget: pesos(5) });
  await app.db.user.update({ where: { id: user.id }, data: { testMode: true } });
  await makeBooking(api);
  const booking = await makeBooking(api, { clientId: enquiry.clientId, enquiryId: enquiry.id });

  expect(booking.number).toMatch(/^TEST-/);
  expect(await board(api)).toEqual({ new_lead: [1, 5] });
  expect((await api.enquiries.get.query(enquiry)).quotes).toEqual([]);
});

test('Lost needs a reason, a stale move is refused, and the timeline tells the story', async () => {
  const { api } = await app.as('staff');
  const { id, clientId } = await makeEnquiry(api, { destination: 'A $& {stage} tour' });
  expect((await refusal(api.enquiries.move.mutate({ id, stage: 'lost', reason: ' ' }))).fields).toEqual({
    reason: 'Say why it was lost',
  });
  await api.enquiries.move.mutate({ id, from: 'new_lead', stage: 'lost', reason: 'Went elsewhere' });
  const stale = await refusal(api.enquiries.move.mutate({ id, from: 'new_lead', stage: 'contacted' }));
  expect(stale.message).toContain('has moved to Lost');
  await api.clientOverview.addRecordNote.mutate({ record: { type: 'enquiry', id }, body: 'Try in June' });

  expect((await api.clientOverview.timeline.query({ clientId, recordId: id })).items).toMatchObject([
    { type: 'enquiry.noted', detail: 'Try in June' },
    {
      type: 'enquiry.moved',
      title: 'Enquiry about A $& {stage} tour moved to Lost',
      detail: 'Went elsewhere',
    },
    { type: 'enquiry.created', url: `/enquiries/${id}` },
  ]);
});

test('an edit keeps what it leaves out, and bad dates, owners, parties and versions are refused', async () => {
  const { api } = await app.as('staff');
  const { id } = await makeEnquiry(api, { startDate: '2027-04-10', budget: 100, adults: 2, notes: 'Ryokan' });
  const edit = (version: number, fields: object) => api.enquiries.update.mutate({ id, version, ...fields });
  const refused = async (fields: object) => Object.keys((await refusal(edit(1, fields))).fields);

  expect(await refused({ endDate: '2027-04-09' })).toEqual(['endDate']);
  expect(await refused({ ownerId: (await app.as('guest')).user.id })).toEqual(['ownerId']);
  expect(await refused({ adults: 1.5, children: -1 })).toEqual(['adults', 'children']);
  expect(await edit(1, { destination: 'Nara', budget: null })).toMatchObject({
    destination: 'Nara',
    startDate: '2027-04-10',
    adults: 2,
    budget: null,
  });
  expect(await board(api, { search: 'nara ryokan' })).toEqual({ new_lead: [1, 0] });
  expect((await refusal(edit(1, { adults: 3 }))).reason).toBe('STALE_VERSION');
});

test('in the trash, or with its client there, an enquiry leaves the board and the search until restored', async () => {
  const { api } = await app.as('manager');
  const { id, clientId } = await makeEnquiry(api, { budget: 100 });
  const found = async () => (await api.search.global.query({ query: 'kyoto' })).groups;

  await api.enquiries.trash.mutate({ id });
  expect([await board(api), await found()]).toEqual([{}, []]);
  expect((await api.enquiries.list.query({ view: 'trash' })).items).toMatchObject([{ id, trashed: true }]);
  expect((await refusal(api.enquiries.move.mutate({ id, stage: 'booked' }))).reason).toBe('NOT_FOUND');

  await api.enquiries.restore.mutate({ id });
  expect(await board(api)).toEqual({ new_lead: [1, 1] });
  expect(await found()).toMatchObject([{ type: 'enquiries', items: [{ url: `/enquiries/${id}` }] }]);

  await app.db.client.update({ where: { id: clientId }, data: { trashedAt: new Date() } });
  expect([await board(api), await found()]).toEqual([{}, []]);
});
