import { type Context, inTransaction } from '#server/platform/context.ts';
import { found } from '#server/platform/errors.ts';
import { recordEvent } from '#server/platform/events.ts';
import { openPassport } from './passport.ts';
import { requireTraveller } from './read-travellers.ts';

/** The number is given only once its audit event has committed. */
export function revealPassport(ctx: Context, id: string): Promise<{ passportNumber: string }> {
  return inTransaction(ctx, async (ctx) => {
    const traveller = await requireTraveller(ctx, id);
    const passportNumber = openPassport(ctx, found(traveller.passportNumber, 'passport number'));
    await recordEvent(ctx, 'traveller.passport_revealed', traveller);
    return { passportNumber };
  });
}
