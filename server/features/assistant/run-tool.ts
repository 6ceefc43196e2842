import type { ToolCall } from '#server/integrations/openai.ts';
import { sentenceFor } from '#server/platform/errors.ts';
import { asRefusal } from '#server/platform/http/failure.ts';
import type { AssistantContext } from './caller.ts';
import { putCard, toolContext } from './cards.ts';
import { conceal, passportsOf } from './conceal.ts';
import { resultForModel } from './tool-result.ts';
import { toolNamed } from './tools/catalogue.ts';
import { type Mentions, refuse, type Tool } from './tools/tool.ts';

const MAX_NAME_LENGTH = 64;

interface Answering {
  turnId: string;
  mention: Mentions;
}

export interface ToolOutcome {
  /** For the model. */
  content: string;
  isFailure: boolean;
}

/** Models write null or nothing for an argument that they mean to leave out. */
function readArguments(json: string): unknown {
  const isBlank = (value: unknown): boolean => value === null || (typeof value === 'string' && !value.trim());
  try {
    return JSON.parse(json.trim() || '{}', (_, value: unknown) => (isBlank(value) ? undefined : value)) ?? {};
  } catch {
    throw refuse('Its arguments were not valid JSON');
  }
}

async function resultOf(ctx: AssistantContext, turn: Answering, tool: Tool, json: string): Promise<object> {
  const args = tool.schema.parse(readArguments(json));
  if ('read' in tool) return tool.read(toolContext(ctx, turn.mention), args);
  const { title, facts, link } = await putCard(ctx, turn, tool, args);
  return link
    ? { outcome: 'Created.', title, facts, link }
    : { outcome: 'Not saved yet. The admin sees it as a card, and must press Confirm there.', title, facts };
}

export function reasonFor(ctx: AssistantContext, error: unknown): string {
  const refusal = asRefusal(error);
  if (refusal) return refusal.message;
  const { requestId } = ctx;
  ctx.log.error({ requestId, error }, 'The assistant failed');
  return sentenceFor('UNEXPECTED', { requestId });
}

/** Never throws: a failure is an answer that the model can act on. */
export async function runTool(ctx: AssistantContext, turn: Answering, call: ToolCall): Promise<ToolOutcome> {
  const tool = toolNamed(call.name);
  if (!tool) return { content: `Unknown function: ${call.name.slice(0, MAX_NAME_LENGTH)}`, isFailure: true };
  try {
    const result = await resultOf(ctx, turn, tool, call.arguments);
    return {
      content: resultForModel(result, await passportsOf(ctx, turn.mention.clientIds)),
      isFailure: false,
    };
  } catch (error) {
    const reason = ['failure' in tool && tool.failure, conceal(reasonFor(ctx, error))].filter(Boolean);
    return {
      content: `I encountered an error executing ${tool.name}: ${reason.join(': ')}`,
      isFailure: true,
    };
  }
}
