import * as z from 'zod';
import { clearable, day, id, requiredText, text, version } from '../fields.ts';

const MAX_ENTRIES = 30;

const visa = z.object({
  country: requiredText(100),
  kind: text(100).default(''),
  expiry: day.nullable().default(null),
});
export type Visa = z.output<typeof visa>;

const frequentFlyer = z.object({ airline: requiredText(100), number: requiredText(40) });
export type FrequentFlyer = z.output<typeof frequentFlyer>;

/** Blank or left out keeps the number on file. Only null removes it. */
const passportNumber = z
  .string()
  .transform((typed) => typed.replace(/[\s-]/g, '').toUpperCase())
  .refine((number) => /^([A-Z\d]{6,20})?$/.test(number), 'Enter 6 to 20 letters and digits')
  .transform((number) => number || undefined)
  .nullish();

export const travellerFields = z.object({
  name: requiredText(200),
  birthDate: clearable(day),
  nationality: clearable(text(100)),
  passportNumber,
  passportExpiry: clearable(day),
  visas: z.array(visa).max(MAX_ENTRIES, `List at most ${MAX_ENTRIES} visas`).optional(),
  frequentFlyers: z.array(frequentFlyer).max(MAX_ENTRIES, `List at most ${MAX_ENTRIES} numbers`).optional(),
});

export const addTravellerInput = travellerFields.extend({ clientId: id });
export type AddTravellerInput = z.output<typeof addTravellerInput>;

export const updateTravellerInput = travellerFields.partial().extend({ id, version });
export type UpdateTravellerInput = z.output<typeof updateTravellerInput>;
