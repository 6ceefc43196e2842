import type { ChatCompletionMessageParam } from 'openai/resources/chat/completions';
import * as z from 'zod';

/** Of one answer's text and arguments together. A model can run on without end. */
const MAX_ANSWER_LENGTH = 60_000;
const MAX_PROBLEM_LENGTH = 300;

export interface ModelAccount {
  apiKey: string;
  baseUrl: string;
  model: string;
}

export type ModelMessage = ChatCompletionMessageParam;

export interface OfferedTool {
  name: string;
  description: string;
  parameters: Record<string, unknown>;
}

export interface ToolCall {
  id: string;
  name: string;
  /** Meant to be JSON, and may not be. */
  arguments: string;
}

interface ModelRequest {
  messages: ModelMessage[];
  tools: OfferedTool[];
  signal: AbortSignal;
  onText(text: string): void;
}

export interface ModelAnswer {
  text: string;
  calls: ToolCall[];
  /** The model reached its own limit of length. */
  isCutShort: boolean;
}

/** The service failed. Its message is safe to show, and never holds the key. */
export class ModelError extends Error {
  override name = 'ModelError';
}

const part = z.object({
  content: z.string().nullish(),
  refusal: z.string().nullish(),
  tool_calls: z
    .array(
      z.object({
        index: z.int().nullish(),
        id: z.string().nullish(),
        function: z.object({ name: z.string().nullish(), arguments: z.unknown().optional() }).nullish(),
      }),
    )
    .nullish(),
});

/** A chunk of a stream, or the whole answer of a server that does not stream. */
const piece = z.object({
  error: z
    .union([z.string(), z.object({ message: z.string() }).transform(({ message }) => message)])
    .nullish(),
  choices: z
    .array(z.object({ delta: part.nullish(), message: part.nullish(), finish_reason: z.string().nullish() }))
    .nullish(),
});

/** Fragments belong together by index. Some servers give none, or the same to all, and tell calls apart by id. */
function joinCalls(
  calls: (ToolCall & { index: number })[],
  fragments: z.output<typeof part>['tool_calls'],
  areWhole: boolean,
): void {
  for (const { index, id, function: given } of fragments ?? []) {
    let call = calls.findLast((each) => each.index === (index ?? 0));
    if (!call || areWhole || (id && call.id && id !== call.id)) {
      call = { index: index ?? 0, id: '', name: '', arguments: '' };
      calls.push(call);
    }
    const more = given?.arguments ?? '';
    call.id ||= id ?? '';
    call.name ||= given?.name ?? '';
    call.arguments += typeof more === 'string' ? more : JSON.stringify(more);
  }
}

async function readAnswer(
  pieces: AsyncIterable<unknown> | unknown[],
  request: ModelRequest,
): Promise<ModelAnswer> {
  const calls: (ToolCall & { index: number })[] = [];
  let text = '';
  let finish: string | undefined;
  for await (const each of pieces) {
    const { error, choices } = piece.parse(each);
    if (error) throw new ModelError(error);
    const { delta, message, finish_reason: reason } = choices?.[0] ?? {};
    const { content, refusal, tool_calls: fragments } = delta ?? message ?? {};
    const more = content || refusal;
    if (more) request.onText(more);
    text += more ?? '';
    joinCalls(calls, fragments, !delta);
    finish = reason ?? (!delta && message ? 'stop' : finish);
    if (calls.reduce((length, call) => length + call.arguments.length + 100, text.length) > MAX_ANSWER_LENGTH)
      throw new ModelError('The answer was too long.');
  }
  // The SDK ends quietly when a stream stops early, and half a call must never run.
  if (!finish) throw new ModelError('The answer broke off before its end.');
  if (finish === 'content_filter') throw new ModelError('The service withheld its answer.');
  return {
    text,
    calls: calls.map((call, position) => ({ ...call, id: call.id || `call_${position}` })),
    isCutShort: finish === 'length',
  };
}

/** One request to a Chat Completions service. Throws `ModelError`, whatever goes wrong. */
export async function askModel(account: ModelAccount, request: ModelRequest): Promise<ModelAnswer> {
  const { OpenAI, APIConnectionError, APIError } = await import('openai');
  const client = new OpenAI({
    apiKey: account.apiKey,
    baseURL: account.baseUrl,
    // The SDK would sleep for as long as Retry-After says, past any limit of time.
    maxRetries: 0,
    logLevel: 'off',
    // Records go to the address that was set up, and nowhere else.
    fetchOptions: { redirect: 'error' },
  });
  const { messages, signal } = request;
  const tools = request.tools.map((tool) => ({ type: 'function' as const, function: tool }));

  function problemOf(error: unknown): string {
    if (error instanceof ModelError) return error.message;
    if (error instanceof APIConnectionError) return `${new URL(account.baseUrl).host} could not be reached.`;
    if (error instanceof APIError) return error.message.replace(/^\d{3} (?!status code)/, '');
    const isUnreadable = error instanceof SyntaxError || error instanceof z.ZodError;
    return isUnreadable ? 'The answer could not be read.' : 'The answer broke off before its end.';
  }

  try {
    const { data, response } = await client.chat.completions
      .create(
        { model: account.model, messages, stream: true, ...(tools.length > 0 && { tools }) },
        { signal },
      )
      .withResponse();
    const isWhole = response.headers.get('content-type')?.startsWith('application/json');
    return await readAnswer(isWhole ? [await response.json()] : data, request);
  } catch (error) {
    // A local model's "key" may be a single letter, which is no secret and is in every sentence.
    const problem = problemOf(error);
    const safe = account.apiKey.length < 8 ? problem : problem.replaceAll(account.apiKey, '[key]');
    throw new ModelError(safe.slice(0, MAX_PROBLEM_LENGTH));
  }
}
