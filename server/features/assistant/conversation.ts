import { later } from '#server/platform/clock.ts';
import type { Context, UserContext } from '#server/platform/context.ts';
import type { Prisma } from '#server/platform/db/client.ts';
import { NEWEST_FIRST, readPage } from '#server/platform/paging.ts';
import { DAY_MS } from '#shared/days.ts';
import { recordLinks, type Turn } from '#shared/features/assistant.ts';
import type { ListInput, Page } from '#shared/lists.ts';
import { isAssistantConfigured } from '../settings/assistant-settings.ts';
import { PERSON_REF, personRef, type PersonRef } from '../users/user-view.ts';
import { cardView } from './cards.ts';
import { suggestionsAfter } from './suggestions.ts';

const TURNS_SHOWN = 30;
const KEPT_DAYS = 90;

export const TURN_INCLUDE = { cards: { orderBy: { position: 'asc' } } } as const;
type WholeTurn = Prisma.AssistantTurnGetPayload<{ include: typeof TURN_INCLUDE }>;

export function turnView(turn: WholeTurn): Turn {
  const { id, type, prompt, response, problem, tools } = turn;
  return {
    id,
    type,
    message: prompt,
    reply: response,
    problem,
    tools,
    links: recordLinks.parse(turn.links),
    cards: turn.cards.map(cardView),
    suggestions: suggestionsAfter(prompt, tools),
    createdAt: turn.createdAt.toISOString(),
  };
}

function ownConversation({ actor }: UserContext): Prisma.AssistantTurnWhereInput {
  return { userId: actor.id, testMode: actor.testMode, cleared: false };
}

/** Oldest first. */
export async function latestTurns(ctx: UserContext, take: number): Promise<WholeTurn[]> {
  const turns = await ctx.db.assistantTurn.findMany({
    where: ownConversation(ctx),
    include: TURN_INCLUDE,
    orderBy: [{ createdAt: 'desc' }, { id: 'desc' }],
    take,
  });
  return turns.toReversed();
}

export async function readConversation(ctx: UserContext): Promise<{ isConfigured: boolean; turns: Turn[] }> {
  const turns = await latestTurns(ctx, TURNS_SHOWN);
  return { isConfigured: await isAssistantConfigured(ctx), turns: turns.map(turnView) };
}

/** The model forgets it, and the log keeps it. */
export async function clearConversation(ctx: UserContext): Promise<void> {
  await ctx.db.assistantTurn.updateMany({ where: ownConversation(ctx), data: { cleared: true } });
}

export function readLog(ctx: Context, input: ListInput): Promise<Page<Turn & { user: PersonRef }>> {
  // LIKE would read these three as wildcards.
  const contains = input.search?.replace(/[\\%_]/g, '\\$&');
  const where: Prisma.AssistantTurnWhereInput[] = [{ prompt: { contains, mode: 'insensitive' } }];
  return readPage(input, {
    sort: NEWEST_FIRST,
    where,
    find: (query) =>
      ctx.db.assistantTurn.findMany({ ...query, include: { ...TURN_INCLUDE, user: PERSON_REF } }),
    count: (query) => ctx.db.assistantTurn.count(query),
    view: (turn) => ({ ...turnView(turn), user: personRef(turn.user) }),
  });
}

export async function pruneAssistantLog(ctx: Context): Promise<void> {
  await ctx.db.assistantTurn.deleteMany({
    where: { createdAt: { lt: later(ctx.clock, -KEPT_DAYS * DAY_MS) } },
  });
}
