import { askModel, type ModelAccount, ModelError, type ModelMessage } from '#server/integrations/openai.ts';
import { later } from '#server/platform/clock.ts';
import { MINUTE_MS } from '#shared/days.ts';
import type { Progress } from '#shared/features/assistant.ts';
import type { AssistantContext } from './caller.ts';
import { runTool } from './run-tool.ts';
import { offeredTools, toolNamed } from './tools/catalogue.ts';
import type { Mentions } from './tools/tool.ts';

const MAX_STEPS = 8;
const MAX_CALLS = 24;
const LIMIT_MINUTES = 3;

const OUT_OF_STEPS =
  'I stopped here, as this needs more steps than one answer may take. Ask for one part at a time.';
const OUT_OF_TIME = `No answer was finished within ${LIMIT_MINUTES} minutes.`;
const CUT_SHORT = 'The answer was cut short by the model’s limit of length.';

/** An answer in the making. What it holds is kept even if the rest fails. */
export interface Answer {
  turnId: string;
  mention: Mentions;
  text: string;
  tools: string[];
  /** By tool. One that the model has since put right is taken out. */
  failures: Map<string, string>;
}

export interface Listener {
  /** Aborts when the admin has left. */
  signal: AbortSignal;
  onProgress(progress: Progress): void;
}

/** Lets the model call tools until it has an answer, or runs out of steps or time. */
export async function converse(
  ctx: AssistantContext,
  { account, messages, answer }: { account: ModelAccount; messages: ModelMessage[]; answer: Answer },
  listener: Listener,
): Promise<void> {
  const deadline = later(ctx.clock, LIMIT_MINUTES * MINUTE_MS);
  const timeout = AbortSignal.timeout(LIMIT_MINUTES * MINUTE_MS);
  const signal = AbortSignal.any([listener.signal, timeout]);
  function stopIfOver(): void {
    listener.signal.throwIfAborted();
    if (timeout.aborted || ctx.clock.now() > deadline) throw new ModelError(OUT_OF_TIME);
  }

  /** Starts a paragraph, and returns what writes it. */
  function paragraph(): (more: string) => void {
    let gap = answer.text ? '\n\n' : '';
    return (more) => {
      listener.onProgress({ text: gap + more });
      answer.text += gap + more;
      gap = '';
    };
  }

  const offered = offeredTools();
  let callsMade = 0;
  for (let step = 1; ; step++) {
    // With no tools on offer, the model has to say what it has found.
    const isLast = step === MAX_STEPS || callsMade === MAX_CALLS;
    const request = { messages, tools: isLast ? [] : offered, signal, onText: paragraph() };
    const { text, calls, isCutShort } = await askModel(account, request).catch((error: unknown) => {
      stopIfOver();
      throw error;
    });
    if (isCutShort) return paragraph()(CUT_SHORT);
    if (calls.length === 0) return;
    if (isLast || callsMade + calls.length > MAX_CALLS) return paragraph()(OUT_OF_STEPS);
    callsMade += calls.length;

    messages.push({
      role: 'assistant',
      content: text || null,
      tool_calls: calls.map(({ id, name, arguments: json }) => ({
        id,
        type: 'function',
        function: { name, arguments: echoed(json) },
      })),
    });
    // Only a later step can put a failure right: calls of one step are about different things.
    for (const { name } of calls) answer.failures.delete(name);
    for (const call of calls) {
      stopIfOver();
      if (toolNamed(call.name)) {
        answer.tools.push(call.name);
        listener.onProgress({ tool: call.name });
      }
      const { content, isFailure } = await runTool(ctx, answer, call);
      if (isFailure) answer.failures.set(call.name, content);
      messages.push({ role: 'tool', tool_call_id: call.id, content });
    }
  }
}

/** Some servers refuse a conversation that holds arguments they cannot parse, even their own. */
function echoed(json: string): string {
  try {
    JSON.parse(json);
    return json;
  } catch {
    return '{}';
  }
}
