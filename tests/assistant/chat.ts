import { afterAll, beforeEach } from 'vitest';
import { OPENAI_KEY, startOpenAi, toolResults } from '#tests/fakes/openai.ts';
import { useApp } from '#tests/support/app.ts';
import type { Api } from '#tests/support/browser.ts';

/** The app, with its assistant pointed at a scripted model. */
export async function useChat() {
  const model = await startOpenAi();
  const app = useApp({
    OPENAI_API_KEY: OPENAI_KEY,
    OPENAI_BASE_URL: model.baseUrl,
    OPENAI_MODEL: 'scripted',
  });
  beforeEach(() => model.reset());
  afterAll(() => model.close());

  const ask = (api: Api, message = 'Go on') => api.assistant.ask.mutate({ message });

  /** Has the model call one tool, and returns what it was told and what the admin got. */
  async function call(api: Api, name: string, args: object | string = {}) {
    model.script({ calls: [[name, args]] }, { say: 'Here you are.' });
    const turn = await ask(api);
    return { turn, result: toolResults(model.requests.at(-1))[0] };
  }

  const read = async (api: Api, name: string, args?: object | string) => (await call(api, name, args)).result;

  return { app, model, ask, call, read };
}
