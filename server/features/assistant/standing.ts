import * as z from 'zod';
import { today } from '#server/platform/clock.ts';
import type { Context } from '#server/platform/context.ts';
import { adminOnly } from '#server/platform/trpc.ts';
import { type Minor, sum } from '#shared/currency.ts';
import { addDays, dateToDay, type Day, daySpan, dayToDate } from '#shared/days.ts';
import { OPEN_STAGES } from '#shared/features/enquiries.ts';
import type { HealthBand } from '#shared/features/health.ts';
import { day } from '#shared/fields.ts';
import { clientsFiltered } from '../client-lists/list-clients.ts';
import { readBoard } from '../enquiries/read-enquiries.ts';

/** How much earlier a count may be and still stand for a day on which Lakbay was not running. */
const NEAR_DAYS = 3;

export interface Standing {
  countedOn: Day;
  healthy: number;
  atRisk: number;
  needsAttention: number;
  openEnquiries: number;
  pipelineValue: Minor;
}

async function countStanding(ctx: Context): Promise<Omit<Standing, 'countedOn'>> {
  const clientsIn = async (health: HealthBand): Promise<number> =>
    ctx.db.client.count({ where: { AND: await clientsFiltered(ctx, { health }) } });
  const stages = (await readBoard(ctx, { stage: 'open' })).filter(({ stage }) => OPEN_STAGES.includes(stage));
  return {
    healthy: await clientsIn('healthy'),
    atRisk: await clientsIn('at_risk'),
    needsAttention: await clientsIn('needs_attention'),
    openEnquiries: sum(stages.map(({ count }) => count)),
    pipelineValue: sum(stages.map(({ total }) => total)),
  };
}

/** A day's first count stays, as it is the nearest to how the day before ended. */
export async function recordStanding(ctx: Context): Promise<void> {
  const data = { day: dayToDate(today(ctx.clock)), ...(await countStanding(ctx)) };
  await ctx.db.dailyStanding.createMany({ data, skipDuplicates: true });
}

/** For a day that has not ended, it is counted now. Null when no count was taken near that day. */
async function standingAtEndOf(ctx: Context, last: Day): Promise<Standing | null> {
  if (last >= today(ctx.clock)) return { countedOn: today(ctx.clock), ...(await countStanding(ctx)) };
  const row = await ctx.db.dailyStanding.findFirst({
    where: { day: daySpan({ from: addDays(last, -NEAR_DAYS), to: addDays(last, 1) }) },
    orderBy: { day: 'desc' },
  });
  if (!row) return null;
  const { healthy, atRisk, needsAttention, openEnquiries } = row;
  const pipelineValue = Number(row.pipelineValue);
  return { countedOn: dateToDay(row.day), healthy, atRisk, needsAttention, openEnquiries, pipelineValue };
}

export const standingRouter = {
  atEndOf: adminOnly.input(z.object({ day })).query(({ ctx, input }) => standingAtEndOf(ctx, input.day)),
};
