import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readDescription, writeDescription } from '#server/features/google-calendar/description.ts';
import { mergeSeries, partsOf } from '#server/features/google-calendar/parts.ts';
import { readCopy } from '#server/features/google-calendar/read-copy.ts';
import { wholeEvent } from '#server/features/google-calendar/write-copy.ts';

const DAYS = ['2027-03-07', '2027-03-14', '2027-03-21', '2027-03-28'];

const anySeries = fc
  .record({
    title: fc.constantFrom('Fair', 'C:\\new, 50%; Muñoz'),
    location: fc.constantFrom(null, 'Pasay'),
    hour: fc.constantFrom(null, '07', '22'),
    zone: fc.constantFrom('Asia/Manila', 'America/New_York'),
    rule: fc.constantFrom(null, 'FREQ=WEEKLY', 'FREQ=WEEKLY;COUNT=2', 'FREQ=DAILY;UNTIL=20270321'),
    removed: fc.subarray(DAYS),
    renamed: fc.subarray(DAYS),
  })
  .map(({ hour, removed, renamed, ...rest }) => {
    const on = (day: string) => ({
      allDay: !hour,
      start: `${day}T${hour ?? '00'}:00:00`,
      end: hour ? `${day}T${hour}:30:00` : '2027-03-29T00:00:00',
    });
    const plain = { ...rest, description: null, status: 'confirmed' as const };
    const overrides = renamed.map((day) => ({
      ...plain,
      ...on(day),
      title: 'Other',
      recurrenceId: on(day).start,
    }));
    return { ...plain, ...on(DAYS[0]), exdates: removed.map((day) => on(day).start), rdates: [], overrides };
  });

test('any series reads back from Google’s form as it was written', () => {
  fc.assert(
    fc.property(anySeries, (some) => {
      const series = { ...some, overrides: [] };
      expect(partsOf(readCopy({ main: wholeEvent(series), exceptions: [] }))).toEqual(partsOf(series));
    }),
    { seed: 9 },
  );
});

test('an edit on one side alone is taken whole, whichever clock is ahead', () => {
  fc.assert(
    fc.property(anySeries, anySeries, fc.boolean(), (before, after, oursIsLater) => {
      const agreed = partsOf(before);
      expect(partsOf(mergeSeries(before, after, agreed, oursIsLater))).toEqual(partsOf(after));
      expect(partsOf(mergeSeries(after, before, agreed, oursIsLater))).toEqual(partsOf(after));
    }),
    { seed: 9, numRuns: 300 },
  );
});

test('any description comes back as it was typed', () => {
  const piece = fc.constantFrom(
    '<b>',
    '</a>',
    '<br>',
    '&amp;',
    '&#39;',
    '&',
    '<',
    '>',
    'a',
    ' ',
    '\n',
    'lt;',
  );
  const text = fc.array(piece).map((pieces) => pieces.join(''));
  fc.assert(
    fc.property(text, (typed) => readDescription(writeDescription(typed)) === typed),
    { seed: 9 },
  );
});
