import { describe, expect, test, vi } from 'vitest';
import { DAY_MS, MINUTE_MS } from '#shared/days.ts';
import { OPENAI_KEY } from '#tests/fakes/openai.ts';
import { refusal } from '#tests/support/browser.ts';
import { useChat } from './chat.ts';

const { app, model, ask, call } = await useChat();

const SORRY = "I'm sorry, I encountered an error processing your request. Please try again.";
const STREAM = { method: 'POST', url: '/assistant/stream', payload: { message: 'Hello' } } as const;

const saidLast = () =>
  model.requests
    .at(-1)
    .messages.slice(1)
    .map(({ content }) => content);

test('nobody but an admin reaches the model', async () => {
  for (const [browser, status] of [
    [await app.as('manager', 'developer'), 403],
    [app.visitor(), 401],
  ] as const) {
    expect((await refusal(ask(browser.api))).httpStatus).toBe(status);
    expect((await browser.request(STREAM)).statusCode).toBe(status);
  }
  expect(model.requests).toEqual([]);
});

test('a blank or endless message is refused', async () => {
  const { api, request } = await app.as('admin');
  expect((await refusal(ask(api, ' \n'))).fields).toEqual({ message: 'Required' });
  expect((await request({ ...STREAM, payload: { message: 'a'.repeat(4001) } })).statusCode).toBe(400);
  expect(model.requests).toEqual([]);
});

test('each admin’s last ten exchanges are remembered until cleared, and logged for 90 days', async () => {
  const { api, user } = await app.as('admin');
  for (let number = 1; number <= 12; number++) {
    model.script({ say: `Answer ${number}` });
    await ask(api, `Question ${number}`);
  }
  expect(saidLast()).toHaveLength(21);
  expect(saidLast().slice(0, 2)).toEqual(['Question 2', 'Answer 2']);

  model.script({ say: 'Hello.' }, { say: 'Hello.' });
  await ask((await app.as('admin')).api, 'A colleague');
  expect(saidLast()).toEqual(['A colleague']);
  await api.assistant.clear.mutate();
  app.clock.advance(MINUTE_MS);
  await ask(api, '100% afresh');
  expect(saidLast()).toEqual(['100% afresh']);

  expect((await api.assistant.log.query({})).total).toBe(14);
  expect((await api.assistant.log.query({ search: '%' })).items).toMatchObject([
    { type: 'chat', message: '100% afresh', reply: 'Hello.', user: { id: user.id } },
  ]);
  await app.travelTo(new Date(app.clock.now().getTime() + 90 * DAY_MS).toISOString());
  await api.jobs.run.mutate({ name: 'daily' });
  await app.work();
  expect((await api.assistant.log.query({})).total).toBe(1);
});

test('the stream gives text before the answer is whole, and leaving stops the model', async () => {
  const { cookies } = await app.as('admin');
  model.script({ calls: [['search_clients']] }, { say: 'Nobody yet', until: new Promise(() => {}) });
  const url = await app.server.listen({ host: '127.0.0.1', port: 0 });
  const response = await fetch(url + STREAM.url, {
    method: 'POST',
    headers: { 'content-type': 'application/json', cookie: `lakbay_session=${cookies.lakbay_session}` },
    body: JSON.stringify(STREAM.payload),
  });
  let events = '';
  for await (const text of response.body.pipeThrough(new TextDecoderStream())) {
    events += text;
    if (events.includes('"yet"')) break;
  }
  expect(events).toContain('data: {"tool":"search_clients"}\n\ndata: {"text":"Nobody "}\n\n');

  await model.requests[1].closed;
  const isLogged = () => app.db.assistantTurn.count({ where: { type: 'stopped', response: 'Nobody yet' } });
  await vi.waitUntil(isLogged, { timeout: 60_000 });
});

describe('what goes wrong leaves the chat usable', () => {
  const BROKE_OFF = 'The answer broke off before its end.';
  const halfATask = { say: 'Adding', calls: [['create_task']] };

  test.each([
    [
      'a 429',
      { status: 429, message: 'Rate limit reached.', headers: { 'retry-after': '3600' } },
      'Rate limit reached.',
    ],
    ['an echoed key', { status: 401, message: `Bad key ${OPENAI_KEY}.` }, 'Bad key [key].'],
    ['a cut connection', { ...halfATask, mishap: 'cut' }, BROKE_OFF],
    ['a stream with no finish', { ...halfATask, mishap: 'end early' }, BROKE_OFF],
    ['an error in the stream', { ...halfATask, mishap: 'error event' }, 'The server had an error.'],
    ['an unreadable chunk', { ...halfATask, mishap: 'garbage' }, 'The answer could not be read.'],
    ['an empty answer', {}, 'The model gave an empty answer.'],
    ['an endless answer', { say: 'a'.repeat(60_001), dialect: 'plain' }, 'The answer was too long.'],
  ])('%s', async (_, step, problem) => {
    const { api } = await app.as('admin');
    model.script(step, { say: 'Back\0 again.' });
    expect(await ask(api, 'First')).toMatchObject({
      type: 'error',
      reply: SORRY,
      problem: `AI Service Error: ${problem}`,
    });
    expect((await ask(api, 'Second')).reply).toBe('Back again.');
    expect(saidLast()).toEqual(['Second']);
    expect(await app.db.task.count()).toBe(0);
  });

  test.each([
    [
      'create_task',
      '{"title": "Ca',
      'I encountered an error executing create_task: Its arguments were not valid JSON',
    ],
    ['create_task', '[1]', 'I encountered an error executing create_task: '],
    ['generate_report', '{"report_type":"vibes"}', 'I encountered an error executing generate_report: '],
    ['constructor', '{}', 'Unknown function: constructor'],
  ])('%s with %s is told to the model and to the admin', async (name, args, message) => {
    const { turn, result } = await call((await app.as('admin')).api, name, args);
    expect(result).toContain(message);
    expect(turn.reply).toBe(`Here you are.\n\n${result}`);
    expect(await app.db.task.count()).toBe(0);
  });

  test('a mistake that the model puts right is not shown', async () => {
    model.script({ calls: [['search_clients', '{']] }, { calls: [['search_clients']] }, { say: 'None.' });
    expect((await ask((await app.as('admin')).api)).reply).toBe('None.');
  });

  test('a task made before a failure is shown, and remembered', async () => {
    const { api } = await app.as('admin');
    model.script(
      { calls: [['create_task', { title: 'Call Ben' }]] },
      { status: 500, message: 'Down.' },
      { say: 'Yes.' },
    );
    expect(await ask(api)).toMatchObject({
      reply: SORRY,
      cards: [{ title: 'Call Ben', state: 'confirmed' }],
    });
    await ask(api);
    expect(saidLast()[1]).toContain('"title":"Call Ben","state":"confirmed"');
  });

  test('a call that was cut short by the model’s own limit does not run', async () => {
    model.script({ calls: [['create_task', '']], finish: 'length' });
    expect((await ask((await app.as('admin')).api)).reply).toContain('cut short');
    expect(await app.db.task.count()).toBe(0);
  });

  test('a model that never stops calling tools is stopped after eight steps', async () => {
    model.script(...Array(20).fill({ calls: [['search_clients']] }));
    expect((await ask((await app.as('admin')).api)).reply).toContain('I stopped here');
    expect(model.requests.map(({ tools }) => Boolean(tools))).toEqual([...Array(7).fill(true), false]);
  });

  test('three minutes end a chain, and a stream that hangs', async () => {
    const { api } = await app.as('admin');
    const late = { reply: SORRY, problem: 'AI Service Error: No answer was finished within 3 minutes.' };
    model.script(() => {
      app.clock.advance(3 * MINUTE_MS + 1);
      return { calls: [['create_task']] };
    });
    expect(await ask(api)).toMatchObject({ ...late, cards: [] });

    const timer = new AbortController();
    const timeout = vi.spyOn(AbortSignal, 'timeout').mockReturnValueOnce(timer.signal);
    model.script(() => {
      timer.abort();
      return { until: new Promise(() => {}) };
    });
    expect(await ask(api).finally(() => timeout.mockRestore())).toMatchObject(late);
  });
});
