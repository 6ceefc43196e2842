import { type Context, inTransaction } from '#server/platform/context.ts';
import { takeLock } from '#server/platform/db/client.ts';
import { AppError, invalidField } from '#server/platform/errors.ts';
import { recordEvent } from '#server/platform/events.ts';
import { dateToDay, daySpan, dayToDate } from '#shared/days.ts';
import type { Holiday, SaveHolidaysInput } from '#shared/features/calendar.ts';
import { usualHolidays } from './usual-holidays.ts';

interface YearOfHolidays {
  version: number;
  holidays: Holiday[];
}

const inYear = (year: number): { day: { gte?: Date; lte?: Date } } => ({
  day: daySpan({ from: `${year}-01-01`, to: `${year}-12-31` }),
});

export async function readHolidays(ctx: Context, year: number): Promise<YearOfHolidays> {
  const edited = await ctx.db.holidayYear.findUnique({ where: { year } });
  if (!edited) return { version: 1, holidays: usualHolidays(year) };
  const rows = await ctx.db.holiday.findMany({
    where: inYear(year),
    orderBy: [{ day: 'asc' }, { id: 'asc' }],
  });
  return {
    version: edited.version,
    holidays: rows.map(({ day, name, kind }) => ({ day: dateToDay(day), name, kind })),
  };
}

export function saveHolidays(
  ctx: Context,
  { year, version, holidays }: SaveHolidaysInput,
): Promise<YearOfHolidays> {
  const stray = holidays.findIndex(({ day }) => !day.startsWith(String(year)));
  if (stray >= 0) throw invalidField(`holidays.${stray}.day`, `Choose a day in ${year}`);
  return inTransaction(ctx, async (ctx) => {
    await takeLock(ctx.db, 'holidays');
    if ((await readHolidays(ctx, year)).version !== version)
      throw new AppError('STALE_VERSION', { record: 'list of holidays' });
    const next = { year, version: version + 1 };
    await ctx.db.holidayYear.upsert({ where: { year }, create: next, update: next });
    await ctx.db.holiday.deleteMany({ where: inYear(year) });
    const data = holidays.map((holiday) => ({ ...holiday, day: dayToDate(holiday.day) }));
    await ctx.db.holiday.createMany({ data, skipDuplicates: true });
    await recordEvent(ctx, 'holidays.updated', { id: String(year) }, { year });
    return readHolidays(ctx, year);
  });
}
