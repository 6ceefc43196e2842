import { once } from 'node:events';
import { createServer, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { json } from 'node:stream/consumers';

export const OPENAI_KEY = 'sk-fake-key-for-the-local-server';

/** Arguments given as text are sent as they are, so they can be malformed. */
type Call = [name: string, args?: object | string];

interface Answer {
  say?: string;
  calls?: Call[];
  finish?: string;
  /** How other servers differ: one JSON body, or whole calls that all have the index 0. */
  dialect?: 'plain' | 'unindexed';
  /** In place of the finish reason. */
  mishap?: 'cut' | 'end early' | 'error event' | 'garbage';
  /** Holds back the end of the stream. */
  until?: Promise<unknown>;
}

interface Refusal {
  status: number;
  message: string;
  headers?: Record<string, string>;
}

type Step = Answer | Refusal | ((request: any) => Answer | Promise<Answer>);

const inPieces = (text: string) => text.match(/[^]{1,7}/gu) ?? [];

function objection({ model, messages, tools }) {
  if (!model || !messages?.length) return 'A model and messages are required.';
  if (tools?.length === 0) return 'tools must not be empty.';
  for (const { type, function: tool } of tools ?? []) {
    if (type !== 'function' || !/^[\w-]{1,64}$/.test(tool.name) || tool.parameters.type !== 'object')
      return `Invalid tool ${tool.name}.`;
  }
  let owed: string[] = [];
  for (const { role, tool_calls: calls = [], tool_call_id: id } of [...messages, {}]) {
    if (role === 'tool' ? owed.shift() !== id : owed.length > 0) return 'Every tool call needs its answer.';
    if (role !== 'tool') owed = calls.map((call) => call.id);
  }
  return null;
}

function refuse(response: ServerResponse, { status, message, headers }: Refusal) {
  response.writeHead(status, { 'content-type': 'application/json', ...headers });
  response.end(JSON.stringify({ error: { message, type: 'error', param: null, code: null } }));
}

async function answer(response: ServerResponse, step: Answer, serial: number) {
  const { say, dialect, mishap } = step;
  const calls = (step.calls ?? []).map(([name, args = {}], index) => ({
    id: `call_${serial}_${index}`,
    type: 'function',
    function: { name, arguments: typeof args === 'string' ? args : JSON.stringify(args) },
  }));
  const finish = step.finish ?? (calls.length > 0 ? 'tool_calls' : 'stop');
  const head = { id: `chatcmpl-${serial}`, created: 0, model: 'fake' };
  if (dialect === 'plain') {
    const message = { role: 'assistant', content: say ?? null, tool_calls: calls };
    const choices = [{ index: 0, message, finish_reason: finish }];
    response.writeHead(200, { 'content-type': 'application/json' });
    return void response.end(JSON.stringify({ ...head, object: 'chat.completion', choices }));
  }

  const write = (data: string) => new Promise((sent) => response.write(`data: ${data}\n\n`, sent));
  const chunk = (choices: object[]) =>
    write(JSON.stringify({ ...head, object: 'chat.completion.chunk', choices }));
  const delta = (fields: object) => chunk([{ index: 0, delta: fields, finish_reason: null }]);

  response.writeHead(200, { 'content-type': 'text/event-stream' });
  await delta({ role: 'assistant', content: null });
  for (const content of inPieces(say ?? '')) await delta({ content });
  if (dialect === 'unindexed') for (const call of calls) await delta({ tool_calls: [{ ...call, index: 0 }] });
  else {
    // Only a call's first fragment has its id and name, and the fragments of several calls alternate.
    for (const [index, call] of calls.entries())
      await delta({ tool_calls: [{ ...call, index, function: { ...call.function, arguments: '' } }] });
    const pieces = calls.map((call) => inPieces(call.function.arguments));
    while (pieces.some(({ length }) => length > 0)) {
      for (const [index, rest] of pieces.entries())
        if (rest.length > 0) await delta({ tool_calls: [{ index, function: { arguments: rest.shift() } }] });
    }
  }
  await step.until;
  if (mishap === 'cut') return void response.destroy();
  if (mishap === 'error event')
    await write(JSON.stringify({ error: { message: 'The server had an error.' } }));
  if (mishap === 'garbage') await write('{"choices":[{');
  if (!mishap) {
    await chunk([{ index: 0, delta: {}, finish_reason: finish }]);
    await chunk([]);
    await write('[DONE]');
  }
  response.end();
}

/** Chat Completions on loopback. It refuses what OpenAI would, and otherwise follows its script. */
export async function startOpenAi() {
  const requests: any[] = [];
  const steps: Step[] = [];

  const server = createServer((request, response) => {
    void json(request).then(async (body: any) => {
      const key = request.headers.authorization?.replace('Bearer ', '');
      requests.push({ ...body, key, closed: new Promise((closed) => response.once('close', closed)) });
      response.setHeader('connection', 'close');
      if (request.url !== '/v1/chat/completions')
        return refuse(response, { status: 404, message: 'Not found.' });
      if (key !== OPENAI_KEY)
        return refuse(response, { status: 401, message: `Incorrect API key provided: ${key}.` });
      const message = objection(body);
      if (message) return refuse(response, { status: 400, message });
      const next = steps.shift() ?? { status: 500, message: 'The script has run out.' };
      const step = typeof next === 'function' ? await next(body) : next;
      return 'status' in step ? refuse(response, step) : answer(response, step, requests.length);
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  return {
    baseUrl: `http://127.0.0.1:${(server.address() as AddressInfo).port}/v1`,
    requests,
    /** One for each of the next requests. */
    script: (...coming: Step[]) => void steps.push(...coming),
    reset() {
      requests.length = 0;
      steps.length = 0;
    },
    async close() {
      server.closeAllConnections();
      await once(server.close(), 'close');
    },
  };
}

/** What the tools answered in a request, oldest first: JSON, or the sentence of a failure. */
export function toolResults({ messages }) {
  return messages
    .filter(({ role }) => role === 'tool')
    .map(({ content }) => (content.startsWith('{') ? JSON.parse(content) : content));
}
