import { today } from '#server/platform/clock.ts';
import { type Context, inTransaction } from '#server/platform/context.ts';
import { AppError, invalidField } from '#server/platform/errors.ts';
import { recordEvent } from '#server/platform/events.ts';
import type { Series } from '#server/platform/numbering.ts';
import { manilaDay } from '#shared/days.ts';
import type { RaiseCountersInput } from '#shared/features/backups.ts';
import { holdRestoredPause } from './restored-pause.ts';

const YEARLY: Record<Series, string> = {
  INV: 'Invoices',
  PAY: 'Payments',
  CN: 'Credit notes',
  REF: 'Refunds',
  QT: 'Quotes',
  CON: 'Contracts',
  BK: 'Bookings',
  TRIP: 'Trips',
  SP: 'Supplier payments',
  EXP: 'Expenses',
  TRF: 'Transfers',
  JV: 'Journal vouchers',
};
const MEMBERS = { series: 'LOY', year: 0, label: 'Loyalty members' };
const MAX_YEARS = 3;

export interface CounterView {
  series: string;
  /** 0 for a series that runs on through the years. */
  year: number;
  label: string;
  value: number;
}

/** Every series that the old system could have drawn on since the backup, even one that it had not begun. */
export async function listCounters(ctx: Context, backupMadeAt: string): Promise<CounterView[]> {
  const [then = 0, now = 0] = [manilaDay(backupMadeAt), today(ctx.clock)].map((day) =>
    Number(day.slice(0, 4)),
  );
  const length = Math.min(Math.max(now - then, 0) + 1, MAX_YEARS);
  const yearly = Array.from({ length }, (_, back) =>
    Object.entries(YEARLY).map(([series, label]) => ({ series, year: now - back, label })),
  );
  const rows = await ctx.db.counter.findMany();
  return [...yearly.flat(), MEMBERS].map((counter) => ({
    ...counter,
    value: rows.find(({ series, year }) => series === counter.series && year === counter.year)?.value ?? 0,
  }));
}

/** Skips the numbers that the old system gave out after the backup. It leaves a gap, so only a restore allows it. */
export function raiseCounters(ctx: Context, { counters }: RaiseCountersInput): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    const known = await listCounters(ctx, await holdRestoredPause(ctx));
    for (const [at, { series, year, value }] of counters.entries()) {
      const counter = known.find((one) => one.series === series && one.year === year);
      if (!counter) throw invalidField(`counters.${at}.series`, 'There is no such series');
      if (value < counter.value)
        throw new AppError('COUNTER_ONLY_RISES', { last: counter.value }, `counters.${at}.value`);
      if (value === counter.value) continue;
      await ctx.db.$executeRaw`
        INSERT INTO "Counter" (series, year, value) VALUES (${series}, ${year}, ${value})
        ON CONFLICT (series, year) DO UPDATE SET value = greatest("Counter".value, excluded.value)`;
      const id = year ? `${series}-${year}` : series;
      await recordEvent(
        ctx,
        'counter.raised',
        { id },
        { changes: { value: { from: counter.value, to: value } } },
      );
    }
  });
}
