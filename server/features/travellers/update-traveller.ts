import { isDeepStrictEqual } from 'node:util';
import { type Context, inTransaction } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { changesBetween, recordEvent } from '#server/platform/events.ts';
import type { Traveller } from '#server/platform/generated/client.ts';
import { dateToDay } from '#shared/days.ts';
import type { UpdateTravellerInput } from '#shared/features/travellers.ts';
import { can } from '#shared/permissions.ts';
import { requireTraveller } from './read-travellers.ts';
import { travellerColumns } from './traveller-columns.ts';
import { travellerView, type TravellerView } from './traveller-view.ts';

/** The passport number is not among them: an event says only that it changed. */
function auditedFields({
  name,
  birthDate,
  nationality,
  passportExpiry,
  visas,
  frequentFlyers,
}: Traveller): object {
  return {
    name,
    nationality,
    visas,
    frequentFlyers,
    birthDate: dateToDay(birthDate),
    passportExpiry: dateToDay(passportExpiry),
  };
}

export function updateTraveller(
  ctx: Context,
  { id, version, ...fields }: UpdateTravellerInput,
): Promise<TravellerView> {
  return inTransaction(ctx, async (ctx) => {
    const before = await requireTraveller(ctx, id);
    if (before.version !== version) throw new AppError('STALE_VERSION', { record: 'traveller' });
    // Refused even when the number is the same, or the reply would confirm a guess.
    if (before.passportNumber && fields.passportNumber !== undefined && !can(ctx.actor, 'passports:view'))
      throw new AppError('PASSPORT_HIDDEN', {}, 'passportNumber');

    const [after] = await ctx.db.traveller.updateManyAndReturn({
      where: { id, version, trashedAt: null },
      data: { ...travellerColumns(ctx, fields), version: { increment: 1 } },
    });
    if (!after) throw new AppError('STALE_VERSION', { record: 'traveller' });

    const changed = (Object.keys(fields) as (keyof typeof fields)[]).filter(
      (field) => !isDeepStrictEqual(before[field], after[field]),
    );
    const changes = changesBetween(auditedFields(before), auditedFields(after));
    if (changed.length > 0) await recordEvent(ctx, 'traveller.updated', after, { fields: changed, changes });
    return travellerView(ctx, after);
  });
}
