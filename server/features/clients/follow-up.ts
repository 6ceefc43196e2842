import { type Context, inTransaction } from '#server/platform/context.ts';
import { lockRows } from '#server/platform/db/client.ts';
import { wrongState } from '#server/platform/errors.ts';
import { recordEvent } from '#server/platform/events.ts';
import { dateToDay, dayToDate } from '#shared/days.ts';
import type { FinishFollowUpInput, FollowUpInput } from '#shared/features/clients.ts';
import type { ClientView } from './client-view.ts';
import { getClient, requireClient } from './read-clients.ts';

// A follow-up is not part of the client's form, so neither act moves the version under someone who is editing.

export function setFollowUp(ctx: Context, { id, date, note }: FollowUpInput): Promise<ClientView> {
  return inTransaction(ctx, async (ctx) => {
    await lockRows(ctx.db, 'Client', [id]);
    await requireClient(ctx, id);
    await ctx.db.client.update({
      where: { id },
      data: { followUpDate: dayToDate(date), followUpNote: note },
    });
    await recordEvent(ctx, 'client.follow_up_set', { id, clientId: id }, { day: date });
    return getClient(ctx, id);
  });
}

export function finishFollowUp(ctx: Context, { id, date }: FinishFollowUpInput): Promise<ClientView> {
  return inTransaction(ctx, async (ctx) => {
    await lockRows(ctx.db, 'Client', [id]);
    const { followUpDate, followUpNote } = await requireClient(ctx, id);
    if (dateToDay(followUpDate) !== date)
      throw wrongState('follow-up', followUpDate ? 'now set for another day' : 'already done', 'marked done');
    await ctx.db.client.update({ where: { id }, data: { followUpDate: null, followUpNote: null } });
    const data = { day: date, reason: followUpNote ?? undefined };
    await recordEvent(ctx, 'client.followed_up', { id, clientId: id }, data);
    return getClient(ctx, id);
  });
}
