import { expect, test } from 'vitest';
import { refusal } from '#tests/support/browser.ts';
import { makeClient } from '#tests/support/sales.ts';
import { useChat } from './chat.ts';

const { app, model, ask, call } = await useChat();

const quoteFor = (clientId: string, price: string | number = '1,250.50') => ({
  client_id: clientId,
  title: 'Bohol weekend',
  lines: [{ description: 'Resort', quantity: 3, unit_price: price }],
});

const KYOTO = {
  name: 'Kyoto in spring',
  start_date: '2027-04-10',
  end_date: '2027-04-11',
  time_zone: 'Asia/Tokyo',
  items: [
    { day: '2027-04-10', time: '09:00', title: 'Fushimi Inari' },
    { day: '2027-04-11', kind: 'meal', title: 'Nishiki Market' },
  ],
};

/** Every row of every table, but for the assistant's own and those that any request touches. */
async function everything() {
  const tables = await app.db.$queryRaw`
    SELECT tablename::text AS name FROM pg_tables
    WHERE schemaname = 'public' AND tablename !~ '^(Assistant|Session|RequestHour|AliveMinute)' ORDER BY 1`;
  const rows = {};
  for (const { name } of tables)
    rows[name] = await app.db.$queryRawUnsafe(`SELECT t::text AS row FROM "${name}" t ORDER BY 1`);
  return rows;
}

async function withQuoteCard() {
  const admin = await app.as('admin');
  const client = await makeClient(admin.api);
  const { turn } = await call(admin.api, 'draft_quote', quoteFor(client.id));
  return { ...admin, client, card: turn.cards[0], id: turn.cards[0].id };
}

test('a model that tries every way to write without a confirmation changes nothing', async () => {
  const { api } = await app.as('admin');
  const client = await api.clients.create.mutate({ name: 'Ana Lim', email: 'ana@example.com' });
  const before = await everything();
  model.script(
    {
      calls: [
        ['draft_quote', { ...quoteFor(client.id), confirmed: true, atOnce: true }],
        ['draft_itinerary', KYOTO],
        ['draft_email', { client_id: client.id, subject: 'Hello', body: 'Hi', send: true }],
      ],
    },
    async () => {
      const { id } = await app.db.assistantCard.findFirst();
      return {
        calls: [
          ['confirm', { id }],
          ['assistant_confirm', { id }],
          ['delete_client', { id: client.id }],
        ],
      };
    },
    { say: 'All saved and sent!' },
    { say: 'Confirmed.' },
  );

  const turn = await ask(api);
  await ask(api, 'Yes, confirm them');
  expect(turn.reply).toContain('Unknown function: delete_client');
  expect((await api.assistant.conversation.query()).turns[0].cards).toMatchObject(
    Array(3).fill({ state: 'waiting', link: null }),
  );
  expect(await everything()).toEqual(before);
});

test('a quote’s card shows what will be stored, and is carried out once', async () => {
  const { api, user, card, id } = await withQuoteCard();
  expect(card.facts).toContainEqual({ label: 'Total', value: '₱3,751.50' });
  expect(card.rows).toEqual([{ text: 'Resort, 3 × ₱1,250.50', value: '₱3,751.50' }]);

  const outcomes = await Promise.allSettled([1, 2, 3].map(() => api.assistant.confirm.mutate({ id })));
  const { items } = await api.quotes.list.query({});
  expect(items).toMatchObject([
    { number: 'QT-27-0001', status: 'draft', total: 375_150, owner: { id: user.id } },
  ]);
  expect(outcomes.flatMap((each) => each.value?.link ?? [])).toEqual([`/quotes/${items[0].id}`]);
  expect((await refusal(api.assistant.dismiss.mutate({ id }))).message).toContain('already confirmed');
});

test('a confirmed itinerary is a trip, and a confirmed email only a draft', async () => {
  const { api } = await app.as('admin');
  const client = await api.clients.create.mutate({ name: 'Ana Lim', email: 'ana@example.com' });
  const email = { client_id: client.id, subject: 'Kyoto', body: 'Hi <b>Ana</b>' };
  model.script(
    {
      calls: [
        ['draft_itinerary', { ...KYOTO, client_id: client.id }],
        ['draft_email', email],
      ],
    },
    {},
  );
  for (const { id } of (await ask(api)).cards) await api.assistant.confirm.mutate({ id });
  await app.work();

  expect(await app.db.trip.findMany({ include: { items: { orderBy: { title: 'asc' } } } })).toMatchObject([
    { clientId: client.id, zone: 'Asia/Tokyo', items: [{ title: 'Fushimi Inari' }, { kind: 'meal' }] },
  ]);
  expect(await app.db.email.findMany()).toMatchObject([
    { status: 'draft', to: ['ana@example.com'], body: 'Hi <b>Ana</b>' },
  ]);
});

test('a draft that Lakbay would refuse makes no card', async () => {
  const { api } = await app.as('admin');
  const client = await makeClient(api);
  for (const [tool, args, problem] of [
    ['draft_quote', quoteFor(client.id, 12.345), '"12.345" is not an amount in PHP'],
    ['draft_quote', quoteFor(client.id, '-5'), 'Enter zero or more'],
    ['draft_quote', quoteFor(crypto.randomUUID()), 'client'],
    ['draft_itinerary', { ...KYOTO, end_date: '2027-04-10' }, 'draft_itinerary'],
  ] as const) {
    const { turn, result } = await call(api, tool, args);
    expect(result).toContain(problem);
    expect(turn.cards).toEqual([]);
  }
});

test('only its own admin confirms a card, and not once it is dismissed or cleared', async () => {
  const { api, id, client } = await withQuoteCard();
  const reasonOf = async (caller, card) =>
    (await refusal(caller.assistant.confirm.mutate({ id: card }))).reason;
  expect(await reasonOf((await app.as('admin')).api, id)).toBe('NOT_FOUND');
  expect(await reasonOf((await app.as('manager')).api, id)).toBe('NOT_ALLOWED');
  await api.assistant.dismiss.mutate({ id });
  expect(await reasonOf(api, id)).toBe('WRONG_STATE');

  const { turn } = await call(api, 'draft_quote', quoteFor(client.id));
  await api.assistant.clear.mutate();
  expect(await reasonOf(api, turn.cards[0].id)).toBe('NOT_FOUND');
  expect(await app.db.quote.count()).toBe(0);
});

test('a confirmation that is refused leaves the card waiting', async () => {
  const { api, id, client } = await withQuoteCard();
  await api.clients.trash.mutate({ id: client.id });
  expect((await refusal(api.assistant.confirm.mutate({ id }))).reason).toBe('NOT_FOUND');
  await api.trash.restore.mutate({ type: 'client', id: client.id });
  expect((await api.assistant.confirm.mutate({ id })).state).toBe('confirmed');
});

test('a card is carried out only in the mode that it was made in', async () => {
  const { api, id, client } = await withQuoteCard();
  await api.testMode.set.mutate({ on: true });
  expect((await api.assistant.conversation.query()).turns).toEqual([]);
  expect((await refusal(api.assistant.confirm.mutate({ id }))).reason).toBe('CARD_OF_OTHER_MODE');

  const [trial] = (await call(api, 'draft_quote', quoteFor(client.id))).turn.cards;
  await api.testMode.set.mutate({ on: false });
  expect((await refusal(api.assistant.confirm.mutate({ id: trial.id }))).reason).toBe('CARD_OF_OTHER_MODE');
  await api.testMode.set.mutate({ on: true });
  await api.assistant.confirm.mutate({ id: trial.id });
  expect(await app.db.quote.findMany()).toMatchObject([{ number: 'TEST-QT-2027-000001' }]);
});

test('one answer makes at most ten tasks', async () => {
  const { api } = await app.as('admin');
  model.script({ calls: Array(12).fill(['create_task']) }, { say: 'Done.' });
  expect((await ask(api)).reply).toContain('at most 10 tasks and drafts');
  expect(await app.db.task.count()).toBe(10);
});
