import { today } from '#server/platform/clock.ts';
import type { Context } from '#server/platform/context.ts';
import { invalidField } from '#server/platform/errors.ts';
import type { Traveller } from '#server/platform/generated/client.ts';
import { searchText } from '#server/platform/search-text.ts';
import { dayToDate } from '#shared/days.ts';
import type { UpdateTravellerInput } from '#shared/features/travellers.ts';
import { sealPassport } from './passport.ts';

type Fields = Omit<UpdateTravellerInput, 'id' | 'version'>;
type Columns = Omit<Fields, 'birthDate' | 'passportExpiry'> &
  Partial<Pick<Traveller, 'birthDate' | 'passportExpiry' | 'searchText'>>;

/** The given fields as they are stored. What was left out stays undefined. */
export function travellerColumns(ctx: Context, fields: Fields): Columns {
  const { name, birthDate, passportNumber, passportExpiry } = fields;
  if (birthDate && birthDate > today(ctx.clock)) throw invalidField('birthDate', 'That day is in the future');
  return {
    ...fields,
    searchText: name && searchText(name),
    birthDate: birthDate && dayToDate(birthDate),
    passportNumber: passportNumber && sealPassport(ctx, passportNumber),
    passportExpiry: passportExpiry && dayToDate(passportExpiry),
  };
}
