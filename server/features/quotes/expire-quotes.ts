import { today } from '#server/platform/clock.ts';
import { type Context, inTransaction } from '#server/platform/context.ts';
import { recordEvent } from '#server/platform/events.ts';
import { dayToDate } from '#shared/days.ts';
import { revalueEnquiry } from './quote-enquiry.ts';

/** Every sent quote whose last valid day is over, however long ago. */
export async function expireQuotes(ctx: Context): Promise<void> {
  const lapsed = { status: 'pending', validUntil: { lt: dayToDate(today(ctx.clock)) } } as const;
  for (const { id } of await ctx.db.quote.findMany({ where: lapsed, select: { id: true } })) {
    await inTransaction(ctx, async (ctx) => {
      const [quote] = await ctx.db.quote.updateManyAndReturn({
        where: { ...lapsed, id },
        data: { status: 'expired', version: { increment: 1 } },
      });
      if (!quote) return;
      await recordEvent(ctx, 'quote.expired', quote, { number: quote.number });
      await revalueEnquiry(ctx, quote.enquiryId);
    });
  }
}
