import type { Context } from '#server/platform/context.ts';
import { CURRENCIES } from '#shared/currency.ts';
import { numberTraces } from '../privacy/traces.ts';
import { openPassport } from '../travellers/passport.ts';

const HIDDEN = '[hidden]';

const UUID = /\b([\da-f]{8}(?:-[\da-f]{4}){3}-[\da-f]{12})\b/i;

const MONEY = `${CURRENCIES.join('|')}|pesos?|dollars?|yen|won`;

/** As on American and British passports. A Philippine phone number is shorter or longer. */
const NINE_DIGITS = [
  // Not after a currency or a country code, and not the end of something longer.
  String.raw`(?<!(?:\b(?:${MONEY})|[₱$€£¥₩])\s?|\+\d{1,3}[ ()-]{1,2}|[\w+])`,
  // In one run, or in threes with no further group.
  String.raw`(?:\d{9}|(?<!\d[ )-]{1,2})\d{3}[ -]\d{3}[ -]\d{3}(?![ -]\d{3}))`,
  String.raw`(?![\w@]|\.\d\d\b|\s?(?:${MONEY})\b)`,
].join('');

const SHAPES = [
  // The machine-readable lines of a passport.
  /(?<![A-Z\d<])(?=[A-Z\d]{0,60}<)[A-Z\d<]{25,}/g,
  // Letters, then digits. Not an email address, and not a price such as P150000 or PHP150000.
  /\b(?!P\d+\b)[A-Z]{1,2}\d{6,8}[A-Z]?\b(?!@)/gi,
  // A Philippine number, typed in groups.
  /\bP(?:[ -]?\d){7}[ -]?[A-Z]\b/g,
  new RegExp(NINE_DIGITS, 'gi'),
  // Keys, and the tokens of links.
  /\bsk-[\w-]{16,}/g,
  /(?<![\w-])(?=[\w-]{0,200}[A-Z\d])[\w-]{32,}/g,
  /(?<=\b(?:password|passcode|api key|secret|token) ?(?:[:=]|is) ?)[^\s]*[\d_!@#$%][^\s]*/gi,
  /(?<=\b(?:password|passcode) ?[:=] ?)[^\s]+/gi,
];

/** Next to the word, a number of any country's shape is taken for one. */
const PASSPORT_WORD = /\b(?:passports?|pasaporte|ppt?)\b/i;
const NEAR = 60;
const ANY_NUMBER =
  /\b(?<!TEST-\w+-(?:\d+-)?)(?:(?=(?:[a-z]*\d){4})[a-z\d]{6,20}|[a-z]{0,2}\d{3,4}(?:[ -]\d{3,4}){1,2}[a-z]?)\b/gi;

/** Hides passport numbers and secrets in a text: those `known`, and whatever looks like one. Ids are kept. */
export function conceal(text: string, known: readonly RegExp[] = []): string {
  const hide = (part: string): string =>
    [...known, ...SHAPES]
      .reduce((rest, shape) => rest.replace(shape, HIDDEN), part)
      .replace(ANY_NUMBER, (number: string, at: number, whole: string) =>
        PASSPORT_WORD.test(whole.slice(Math.max(0, at - NEAR), at + number.length + NEAR)) ? HIDDEN : number,
      );
  return text
    .split(UUID)
    .map((part, index) => (index % 2 === 1 ? part : hide(part)))
    .join('');
}

/** The passports on file for these clients' travellers, however they are spaced. */
export async function passportsOf(ctx: Context, clientIds: Iterable<string>): Promise<RegExp[]> {
  const travellers = await ctx.db.traveller.findMany({
    where: { clientId: { in: [...clientIds] } },
    select: { passportNumber: true },
  });
  return travellers
    .flatMap(({ passportNumber }) => (passportNumber ? numberTraces(openPassport(ctx, passportNumber)) : []))
    .map(({ pattern }) => new RegExp(pattern, 'gi'));
}
