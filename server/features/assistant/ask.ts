import { ModelError } from '#server/integrations/openai.ts';
import { found } from '#server/platform/errors.ts';
import type { AssistantTurn } from '#server/platform/generated/client.ts';
import { APOLOGY, ASSISTANT_SETTINGS_PATH, type RecordLink, type Turn } from '#shared/features/assistant.ts';
import { startOf } from '#shared/mail-html.ts';
import { joinParagraphs } from '#shared/text.ts';
import { readAssistantAccount } from '../settings/assistant-settings.ts';
import type { AssistantContext } from './caller.ts';
import { conceal, passportsOf } from './conceal.ts';
import { latestTurns, TURN_INCLUDE, turnView } from './conversation.ts';
import { type Answer, converse, type Listener } from './converse.ts';
import { openingMessages } from './prompt.ts';
import { reasonFor } from './run-tool.ts';
import { Mentions } from './tools/tool.ts';

const TURNS_REMEMBERED = 10;
const MAX_LINKS = 12;
const MAX_REPLY_LENGTH = 60_000;

const NO_KEY = `The assistant is not set up yet. Enter an API key under [Settings, Assistant](${ASSISTANT_SETTINGS_PATH}), or set OPENAI_API_KEY on the server.`;

const NOBODY: Listener = { signal: new AbortController().signal, onProgress: () => undefined };

type Ending = Pick<AssistantTurn, 'type' | 'response'> & { problem?: string };

const storable = (text: string): string => startOf(text, MAX_REPLY_LENGTH);

/** So that a record is a click away even when the model names it with no link. */
function linksNamedIn(reply: string, { links }: Mentions): RecordLink[] {
  const isNamed = ({ name }: RecordLink): boolean =>
    new RegExp(
      `(?<![\\p{L}\\p{N}])${name.replace(/[\\^$.*+?()[\]{}|]/g, '\\$&')}(?![\\p{L}\\p{N}])`,
      'u',
    ).test(reply);
  return [...links.values()].filter(isNamed).slice(0, MAX_LINKS);
}

async function finished(ctx: AssistantContext, { turnId, text, failures }: Answer): Promise<Ending> {
  // A model may gloss over a tool that failed, so the admin is told in any case.
  const untold = [...failures.values()].filter((failure) => !text.includes(failure));
  const response = joinParagraphs([text.trim(), ...untold]);
  const hasCards = (await ctx.db.assistantCard.count({ where: { turnId } })) > 0;
  if (!response && !hasCards) throw new ModelError('The model gave an empty answer.');
  return { type: hasCards ? 'action' : 'chat', response };
}

function failed(ctx: AssistantContext, error: unknown): Ending {
  const problem = error instanceof ModelError ? `AI Service Error: ${error.message}` : reasonFor(ctx, error);
  return { type: 'error', response: APOLOGY, problem: storable(problem) };
}

/** Answers an admin's message, and logs it. A failure of the service is an answer too, of the type `error`. */
export async function ask(ctx: AssistantContext, typed: string, listener = NOBODY): Promise<Turn> {
  const { db, actor } = ctx;
  const account = await readAssistantAccount(ctx);
  const earlier = await latestTurns(ctx, TURNS_REMEMBERED);
  const passports = await passportsOf(ctx, new Set(earlier.flatMap(({ about }) => about)));
  const message = conceal(typed, passports);
  // Logged before anything is done, so that a crash leaves it as stopped.
  const { id } = await db.assistantTurn.create({
    data: {
      userId: actor.id,
      testMode: actor.testMode,
      type: 'stopped',
      prompt: message,
      response: '',
      createdAt: ctx.clock.now(),
    },
  });
  const answer: Answer = { turnId: id, mention: new Mentions(), text: '', tools: [], failures: new Map() };

  async function respond(): Promise<Ending> {
    if (!account.apiKey) return { type: 'error', response: NO_KEY };
    const messages = openingMessages(ctx, { earlier: earlier.map(turnView), message, passports });
    await converse(ctx, { account, messages, answer }, listener);
    return finished(ctx, answer);
  }
  const ending = await respond().catch((error: unknown): Ending =>
    listener.signal.aborted ? { type: 'stopped', response: answer.text } : failed(ctx, error),
  );

  const { tools, mention } = answer;
  // An answer from memory is about whoever the last one was.
  const about = tools.length > 0 ? [...mention.clientIds] : (earlier.at(-1)?.about ?? []);
  const response = storable(ending.response);
  await db.assistantTurn.updateMany({
    where: { id },
    data: { ...ending, response, tools, about, links: linksNamedIn(response, mention) },
  });
  return turnView(
    found(await db.assistantTurn.findUnique({ where: { id }, include: TURN_INCLUDE }), 'message'),
  );
}
