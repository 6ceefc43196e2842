import * as z from 'zod';
import { CURRENCIES, formatAmount, MAX_AMOUNT } from './currency.ts';
import { type Birthday, type Day, isBirthday, isDay } from './days.ts';

z.config({
  customError: (issue) => {
    if (issue.code !== 'invalid_type') return undefined;
    return issue.input === undefined || issue.input === null ? 'Required' : 'Invalid input';
  },
});

// PostgreSQL can store neither NUL nor half of a surrogate pair.
// oxlint-disable-next-line no-control-regex
const UNSTORABLE = /[\u0000\p{Surrogate}]/u;

export function text(maxLength: number): z.ZodString {
  return z
    .string()
    .trim()
    .max(maxLength, `Use at most ${maxLength.toLocaleString('en-PH')} characters`)
    .refine((value) => !UNSTORABLE.test(value), 'Remove the unreadable character');
}

export function requiredText(maxLength: number): z.ZodString {
  return text(maxLength).min(1, 'Required');
}

/** A field that may be left out (keep what is there), or sent as null or blank text (clear it). */
export function clearable<Output, Input>(
  schema: z.ZodType<Output, Input>,
): z.ZodOptional<z.ZodType<Output | null, Input | '' | null>> {
  const blankToNull = (value: Input | '' | null): unknown =>
    typeof value === 'string' && value.trim() === '' ? null : value;
  return z.preprocess(blankToNull, schema.nullable()).optional();
}

export const id = z.uuid('Choose one from the list').toLowerCase();
export const byId = z.object({ id });

/** The version that an editor loaded. A save with an older one is refused. */
export const version = z.int().min(1).max(2_147_483_647);

export const email = z
  .string()
  .trim()
  .toLowerCase()
  .max(255, 'Email must be less than 255 characters')
  .regex(z.regexes.email, 'Invalid email address');

// Aborting keeps a bad day from the rules that compare it with another.
export const day = z
  .string()
  .refine(isDay, { error: 'Enter a real date', abort: true })
  .transform((value) => value as Day);

/** A time of day, `HH:MM`. */
export const clock = z.string().regex(/^([01]\d|2[0-3]):[0-5]\d$/, 'Enter a time such as 09:30 or 2:15 pm');

export const birthday = z
  .string()
  .refine(isBirthday, 'Enter a real date, with or without its year')
  .transform((value) => value as Birthday);

export const currency = z.enum(CURRENCIES, 'Choose one of the twelve currencies');

export const amount = z
  .number('Enter an amount, such as 1,250.50')
  .max(MAX_AMOUNT, `Enter at most ${formatAmount(MAX_AMOUNT)}`)
  .min(0, 'Enter zero or more')
  .refine(Number.isInteger, 'Give the amount in whole minor units (centavos)');

export const positiveAmount = amount.refine((value) => value !== 0, 'Enter more than zero');

function positiveDecimal(wholeDigits: number, places: number, message: string): z.ZodString {
  return z
    .string()
    .trim()
    .regex(new RegExp(`^\\d{1,${wholeDigits}}(\\.\\d{1,${places}})?$`), message)
    .regex(/[1-9]/, 'Enter more than zero');
}

export const quantity = positiveDecimal(6, 4, 'Enter a quantity such as 2 or 1.5, below 1,000,000');
export const rate = positiveDecimal(4, 8, 'Enter a rate such as 58.20, below 10,000');
export const percent = z
  .string()
  .trim()
  .regex(/^(100(\.0{1,4})?|\d{1,2}(\.\d{1,4})?)$/, 'Enter a percentage from 0 to 100');
