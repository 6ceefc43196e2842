import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readAmount } from '#server/features/imports/reading/amounts.ts';
import { readBirthday } from '#server/features/imports/reading/birthdays.ts';
import { CURRENCIES, formatMoney, parseAmount } from '#shared/currency.ts';
import { isBirthday } from '#shared/days.ts';
import { readPhone } from '#shared/phones.ts';
import { parseRule, writeRule } from '#shared/recurrence-rule.ts';
import { readDay } from '#web/ui/form/read-day.ts';

const RUNS = { numRuns: 2000 };

/** Text put together from the pieces that a parser looks for, with some that it does not. */
function jumble(pieces: string) {
  const piece = fc.oneof(
    { weight: 5, arbitrary: fc.constantFrom(...pieces.split('|')) },
    { weight: 4, arbitrary: fc.oneof(fc.nat(40), fc.nat(2300), fc.maxSafeNat()).map(String) },
    { weight: 1, arbitrary: fc.string({ unit: 'binary', maxLength: 2 }) },
  );
  return fc.array(piece, { maxLength: 7 }).map((parts) => parts.join(''));
}

/** Runs a check on whatever is read, and fails if too little was read for it to mean anything. */
function fuzz<Value>(
  texts: fc.Arbitrary<string>,
  read: (text: string) => Value | null,
  check: (value: Value, text: string) => void,
) {
  let readCount = 0;
  fc.assert(
    fc.property(texts, (text) => {
      const value = read(text);
      if (value === null) return;
      readCount += 1;
      check(value, text);
    }),
    RUNS,
  );
  expect(readCount).toBeGreaterThan(10);
}

const amounts = jumble(",|.|-|(|)| |₱|P|PHP |USD |$|¥|e|000|'|/pax|free");
const dates = jumble('/|-|.| |, |--|Feb |may |Setyembre |29|00|1990|th|T10:00|年|月');

test('a typed amount is whole minor units with the digits that were typed, or is refused', () => {
  for (const currency of CURRENCIES.slice(0, 4)) {
    fuzz(
      amounts,
      (text) => parseAmount(text, currency),
      (amount, text) => {
        const significant = (digits: string) => digits.replace(/\D/g, '').replace(/^0+|0+$/g, '');
        expect(Number.isSafeInteger(amount)).toBe(true);
        expect(significant(String(amount))).toBe(significant(text));
        expect(parseAmount(formatMoney(amount, currency), currency)).toBe(amount);
      },
    );
  }
});

test('an amount in a spreadsheet is a plain decimal, or is refused', () => {
  fuzz(amounts, readAmount, ({ point, comma }) => {
    for (const reading of [point, comma]) expect(reading ?? '0').toMatch(/^\d+(\.\d+)?$/);
  });
});

test('a typed day is a real one, or is refused', () => {
  fuzz(dates, readDay, (day) => expect(isBirthday(day)).toBe(true));
});

test('an imported birthday is a real day that has come, or is refused', () => {
  for (const order of ['dmy', 'mdy'] as const) {
    fuzz(
      dates,
      (text) => readBirthday(text, '2027-03-01')[order],
      (day) => {
        expect(isBirthday(day) && day <= '2027-03-01').toBe(true);
      },
    );
  }
});

test('a phone is E.164 that reads as itself, or is refused', () => {
  fuzz(jumble('+63|0917|9175550142|555 0142|(02) 8|+1 212|-| |.|E+11|loc '), readPhone, (phone) => {
    expect(phone).toMatch(/^\+[1-9]\d{6,14}$/);
    expect(readPhone(phone)).toBe(phone);
  });
});

test('a repeat rule is written back as the same rule, or is refused', () => {
  const parts = jumble(';INTERVAL=|;COUNT=|;UNTIL=|20270301|;BYDAY=|MO|-1|,|;BYMONTHDAY=|;WKST=|;|=');
  fuzz(
    parts.map((rest) => `FREQ=MONTHLY${rest}`),
    parseRule,
    (rule) => {
      expect(parseRule(writeRule(rule))).toEqual(rule);
    },
  );
});
