import { today } from '#server/platform/clock.ts';
import type { Context } from '#server/platform/context.ts';
import { Prisma } from '#server/platform/db/client.ts';
import { addDays, dateToDay, formatDay, startOfManilaDay } from '#shared/days.ts';

export const todaySql = (ctx: Context): Prisma.Sql => Prisma.sql`${today(ctx.clock)}::date`;

/** A notice may be read days later, so it names the day too. */
export function whenInWords(date: Date, daysAhead: number): string {
  const day = formatDay(dateToDay(date));
  return daysAhead > 1 ? `on ${day}` : `${daysAhead === 0 ? 'today' : 'tomorrow'}, ${day}`;
}

export const endOfDay = (date: Date): Date => startOfManilaDay(addDays(dateToDay(date), 1));
