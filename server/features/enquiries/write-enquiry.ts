import { type Context, inTransaction, type UserContext } from '#server/platform/context.ts';
import { AppError, invalidField } from '#server/platform/errors.ts';
import { changesBetween, recordEvent } from '#server/platform/events.ts';
import { searchText } from '#server/platform/search-text.ts';
import { dayToDate } from '#shared/days.ts';
import type { CreateEnquiryInput, Stage, UpdateEnquiryInput } from '#shared/features/enquiries.ts';
import { requireClient } from '../clients/read-clients.ts';
import { usersWho } from '../users/recipients.ts';
import type { EnquiryView } from './enquiry-view.ts';
import { getEnquiry, requireEnquiry } from './read-enquiries.ts';

type Trip = Pick<CreateEnquiryInput, 'destination' | 'startDate' | 'endDate' | 'notes'>;

function tripColumns({ destination, startDate, endDate, notes }: Trip): {
  destination: string;
  startDate: Date | null;
  endDate: Date | null;
  searchText: string;
} {
  if (startDate && endDate && endDate < startDate)
    throw invalidField('endDate', 'The end cannot be before the start');
  return {
    destination,
    startDate: dayToDate(startDate),
    endDate: dayToDate(endDate),
    searchText: searchText(destination, notes),
  };
}

async function checkOwner(ctx: Context, id: string): Promise<void> {
  if (!(await usersWho(ctx, 'crm:edit')).includes(id))
    throw invalidField('ownerId', 'Choose an active colleague who may edit clients');
}

export function createEnquiry(
  ctx: UserContext,
  input: CreateEnquiryInput,
  stage: Stage = 'new_lead',
): Promise<EnquiryView> {
  const { ownerId = ctx.actor.id, destination } = input;
  return inTransaction(ctx, async (ctx) => {
    await requireClient(ctx, input.clientId);
    if (ownerId !== ctx.actor.id) await checkOwner(ctx, ownerId);
    const now = ctx.clock.now();
    const enquiry = await ctx.db.enquiry.create({
      data: { ...input, ...tripColumns(input), ownerId, stage, createdAt: now, movedAt: now },
    });
    await recordEvent(ctx, 'enquiry.created', enquiry, { destination, stage });
    return getEnquiry(ctx, enquiry.id);
  });
}

/** A field that is left out stays as it was. */
export function updateEnquiry(
  ctx: Context,
  { id, version, ...input }: UpdateEnquiryInput,
): Promise<EnquiryView> {
  return inTransaction(ctx, async (ctx) => {
    const { ownerId } = await requireEnquiry(ctx, id);
    const before = { ...(await getEnquiry(ctx, id)), ownerId };
    const after = { ...before, ...input };
    if (after.ownerId !== ownerId) await checkOwner(ctx, after.ownerId);

    const { count } = await ctx.db.enquiry.updateMany({
      where: { id, version },
      data: { ...input, ...tripColumns(after), version: { increment: 1 } },
    });
    if (count === 0 || before.version !== version) throw new AppError('STALE_VERSION', { record: 'enquiry' });

    const changes = changesBetween(before, input);
    if (Object.keys(changes).length > 0)
      await recordEvent(ctx, 'enquiry.updated', before, { destination: after.destination, changes });
    return getEnquiry(ctx, id);
  });
}
