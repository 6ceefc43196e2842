import { afterAll, afterEach, beforeEach, expect, test } from 'vitest';
import { OPENAI_KEY, startOpenAi } from '#tests/fakes/openai.ts';
import { useApp } from '#tests/support/app.ts';
import { refusal } from '#tests/support/browser.ts';

const app = useApp();
const [model, other] = [await startOpenAi(), await startOpenAi()];
beforeEach(() => [model, other].forEach((each) => each.reset()));
afterAll(() => Promise.all([model.close(), other.close()]));
afterEach(() => {
  for (const name of ['OPENAI_API_KEY', 'OPENAI_BASE_URL', 'OPENAI_MODEL']) delete app.ctx.config[name];
});

const HELLO = { message: 'Hello' };

async function withStoredKey() {
  const { api } = await app.as('admin');
  const fields = { baseUrl: `${model.baseUrl}/`, model: 'stored' };
  const setUp = await api.assistant.save.mutate({ ...fields, apiKey: OPENAI_KEY, version: 1 });
  return { api, setUp, saved: { ...fields, version: setUp.version } };
}

test('with no key it says how to set one up, and asks no model', async () => {
  const { api, setUp } = await withStoredKey();
  await api.assistant.turnOff.mutate({ version: setUp.version });
  const { reply } = await api.assistant.ask.mutate(HELLO);
  expect(reply).toMatch(/not set up yet.*subtab=assistant.*OPENAI_API_KEY/);
  expect(model.requests).toEqual([]);
  expect((await api.assistant.conversation.query()).isConfigured).toBe(false);
});

test('a stored key is used, and can be read nowhere', async () => {
  const { api, setUp, saved } = await withStoredKey();
  await api.assistant.save.mutate({ ...saved, model: 'newer' });
  model.script({ say: 'Hi.' });
  expect((await api.assistant.ask.mutate(HELLO)).reply).toBe('Hi.');
  expect(model.requests).toMatchObject([{ key: OPENAI_KEY, model: 'newer' }]);

  const events = await app.db.event.findMany({ select: { data: true } });
  expect(JSON.stringify([setUp, await app.db.setting.findMany(), events, app.logLines])).not.toContain(
    OPENAI_KEY,
  );
});

test('a stored key goes to no other address unless it is typed again', async () => {
  const { api, saved } = await withStoredKey();
  const moved = { ...saved, baseUrl: other.baseUrl };
  expect((await refusal(api.assistant.save.mutate(moved))).fields.apiKey).toContain('Enter the key again');

  model.script({
    status: 307,
    message: 'Moved.',
    headers: { location: `${other.baseUrl}/chat/completions` },
  });
  expect((await api.assistant.ask.mutate(HELLO)).type).toBe('error');

  app.ctx.config.OPENAI_BASE_URL = other.baseUrl;
  expect((await api.assistant.ask.mutate(HELLO)).reply).toContain('not set up yet');
  expect(other.requests).toEqual([]);

  await api.assistant.save.mutate({ ...moved, apiKey: 'another-key' });
  await api.assistant.ask.mutate(HELLO);
  expect(other.requests).toMatchObject([{ key: 'another-key' }]);
});

test('the environment wins, and its key cannot be pointed elsewhere', async () => {
  const { api, saved } = await withStoredKey();
  Object.assign(app.ctx.config, { OPENAI_API_KEY: 'the-servers-key', OPENAI_MODEL: 'fixed' });
  const moved = { ...saved, model: 'fixed', baseUrl: other.baseUrl };
  expect((await refusal(api.assistant.save.mutate(moved))).fields.baseUrl).toContain('OPENAI_BASE_URL');
  expect((await refusal(api.assistant.turnOff.mutate(saved))).reason).toBe('ASSISTANT_SET_ON_SERVER');

  app.ctx.config.OPENAI_BASE_URL = other.baseUrl;
  await api.assistant.ask.mutate(HELLO);
  expect(other.requests).toMatchObject([{ key: 'the-servers-key', model: 'fixed' }]);
  expect(model.requests).toEqual([]);
});

test('the server’s key does not go to an address that was saved for another key', async () => {
  const { api } = await withStoredKey();
  app.ctx.config.OPENAI_API_KEY = 'the-servers-key';
  expect((await api.assistant.setUp.query()).baseUrl).toBe('https://api.openai.com/v1');
});

test.each([
  'localhost:11434',
  'ftp://127.0.0.1/v1',
  'http://me:secret@127.0.0.1/v1',
  'http://127.0.0.1/v1?key=1',
])('the address %s is refused', async (baseUrl) => {
  const { api } = await app.as('admin');
  const input = { baseUrl, model: 'any', apiKey: 'key', version: 1 };
  expect((await refusal(api.assistant.save.mutate(input))).fields.baseUrl).toContain(
    'Use an address such as',
  );
});
