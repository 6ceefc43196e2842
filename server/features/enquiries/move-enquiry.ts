import { type Context, inTransaction } from '#server/platform/context.ts';
import { lockRows } from '#server/platform/db/client.ts';
import { AppError } from '#server/platform/errors.ts';
import { recordEvent } from '#server/platform/events.ts';
import type { Enquiry } from '#server/platform/generated/client.ts';
import { type MoveEnquiryInput, type Stage, STAGE_LABELS, STAGES } from '#shared/features/enquiries.ts';
import { requireEnquiry } from './read-enquiries.ts';

async function enterStage(
  ctx: Context,
  enquiry: Enquiry,
  stage: Stage,
  reason?: string | null,
): Promise<void> {
  const { id, destination, stage: from } = enquiry;
  const lostReason = stage === 'lost' ? reason : null;
  await ctx.db.enquiry.update({ where: { id }, data: { stage, lostReason, movedAt: ctx.clock.now() } });
  await recordEvent(ctx, 'enquiry.moved', enquiry, {
    destination,
    from,
    stage,
    reason: lostReason ?? undefined,
  });
}

/** A person may move an enquiry either way. */
export function moveEnquiry(ctx: Context, { id, stage, from, reason }: MoveEnquiryInput): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    await lockRows(ctx.db, 'Enquiry', [id]);
    const enquiry = await requireEnquiry(ctx, id);
    if (enquiry.stage === stage) return;
    if (from && enquiry.stage !== from)
      throw new AppError('ENQUIRY_MOVED', { stage: STAGE_LABELS[enquiry.stage] });
    await enterStage(ctx, enquiry, stage, reason);
  });
}

/**
 * What a quote, contract or booking does to its enquiry: forward only, and out of Lost only by a yes. Call it in that
 * record's transaction. A test-mode record has no enquiry, so nothing moves.
 */
export async function advanceEnquiry(
  ctx: Context,
  id: string | null,
  stage: Exclude<Stage, 'lost'>,
): Promise<void> {
  if (!id) return;
  await inTransaction(ctx, async (ctx) => {
    await lockRows(ctx.db, 'Enquiry', [id]);
    const enquiry = await ctx.db.enquiry.findUniqueOrThrow({ where: { id } });
    const isAhead = STAGES.indexOf(stage) > STAGES.indexOf(enquiry.stage);
    if (isAhead || (enquiry.stage === 'lost' && stage === 'booked')) await enterStage(ctx, enquiry, stage);
  });
}
