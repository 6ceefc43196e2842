import { today } from '#server/platform/clock.ts';
import { inTransaction, type UserContext } from '#server/platform/context.ts';
import { lockRows, type Prisma } from '#server/platform/db/client.ts';
import { AppError, found, wrongState } from '#server/platform/errors.ts';
import type { AssistantCard } from '#server/platform/generated/client.ts';
import { type Card, cardPreview } from '#shared/features/assistant.ts';
import { type AssistantContext, callerOf } from './caller.ts';
import { toolNamed } from './tools/catalogue.ts';
import { type Change, type ChangingTool, Mentions, refuse, type ToolContext } from './tools/tool.ts';

const MAX_CARDS = 10;

export function cardView({ id, tool, state, link, preview }: AssistantCard): Card {
  return { id, tool, state, link, ...cardPreview.parse(preview) };
}

export function toolContext(ctx: AssistantContext, mention: Mentions): ToolContext {
  return { api: callerOf(ctx), today: today(ctx.clock), mention };
}

/** Makes the change and rolls it back, so that a card shows true totals and a refusal comes before it. */
async function rehearse(
  ctx: AssistantContext,
  change: (ctx: AssistantContext) => Promise<Change>,
): Promise<Change> {
  let rehearsed: Change | undefined;
  try {
    return await inTransaction(ctx, async (ctx) => {
      rehearsed = await change(ctx);
      throw new Error('Rolled back');
    });
  } catch (error) {
    if (rehearsed) return rehearsed;
    throw error;
  }
}

/** Stores a change for its admin to confirm, or makes it if its tool needs no confirmation. */
export async function putCard(
  ctx: AssistantContext,
  { turnId, mention }: { turnId: string; mention: Mentions },
  tool: ChangingTool,
  args: unknown,
): Promise<Card> {
  const position = await ctx.db.assistantCard.count({ where: { turnId } });
  if (position >= MAX_CARDS) throw refuse(`One answer makes at most ${MAX_CARDS} tasks and drafts`);

  const change = (ctx: AssistantContext): Promise<Change> => tool.change(toolContext(ctx, mention), args);
  const store = async ({ db }: AssistantContext, { preview, link }: Change): Promise<Card> => {
    const made = tool.atOnce && ({ state: 'confirmed', link } as const);
    const input = args as Prisma.InputJsonObject;
    return cardView(
      await db.assistantCard.create({ data: { turnId, position, tool: tool.name, input, preview, ...made } }),
    );
  };
  if (tool.atOnce) return inTransaction(ctx, async (ctx) => store(ctx, await change(ctx)));
  return store(ctx, await rehearse(ctx, change));
}

/** Call it in a transaction. A card goes with its conversation, and only its own admin finds it. */
async function lockWaitingCard(ctx: UserContext, id: string, act: string): Promise<AssistantCard> {
  await lockRows(ctx.db, 'AssistantCard', [id]);
  const where = { id, turn: { userId: ctx.actor.id, cleared: false } };
  const card = found(await ctx.db.assistantCard.findFirst({ where, include: { turn: true } }), 'draft');
  if (card.turn.testMode !== ctx.actor.testMode)
    throw new AppError('CARD_OF_OTHER_MODE', { state: card.turn.testMode ? 'on' : 'off' });
  if (card.state !== 'waiting') throw wrongState('draft', `already ${card.state}`, act);
  return card;
}

/** The change and the card's new state commit together, so it is made once however often this is called. */
export function confirmCard(ctx: AssistantContext, id: string): Promise<Card> {
  return inTransaction(ctx, async (ctx) => {
    const card = await lockWaitingCard(ctx, id, 'confirmed');
    const tool = toolNamed(card.tool);
    if (!tool || !('change' in tool)) throw refuse(`Unknown function: ${card.tool}`);
    const { link, preview } = await tool.change(
      toolContext(ctx, new Mentions()),
      tool.schema.parse(card.input),
    );
    const data = { state: 'confirmed', link, preview } as const;
    return cardView(await ctx.db.assistantCard.update({ where: { id }, data }));
  });
}

export function dismissCard(ctx: UserContext, id: string): Promise<Card> {
  return inTransaction(ctx, async (ctx) => {
    await lockWaitingCard(ctx, id, 'dismissed');
    return cardView(await ctx.db.assistantCard.update({ where: { id }, data: { state: 'dismissed' } }));
  });
}
