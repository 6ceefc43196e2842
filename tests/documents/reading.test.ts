import fc from 'fast-check';
import iconv from 'iconv-lite';
import { expect, test } from 'vitest';
import { extractText } from '#server/features/documents/extract-text.ts';
import { excerptOf, formatOf } from '#server/features/documents/file-format.ts';
import { sniffType } from '#server/platform/storage/sniff.ts';
import { pdf } from './files.ts';

const LINE = 'Señor Peña stays in Parañaque';

test.each([
  ['utf-8', false],
  ['utf-8', true],
  ['utf-16le', true],
  ['utf-16le', false],
  ['utf-16be', true],
  ['windows-1252', false],
  ['macintosh', false],
])('text in %s (with a mark: %s) is read', async (encoding, addBOM) => {
  const bytes = iconv.encode(LINE, encoding, { addBOM });
  expect(formatOf(bytes, await sniffType(bytes), 'notes.txt')).toBe('text');
  expect(excerptOf(bytes)).toEqual({ text: LINE, isWhole: true });
});

test('an excerpt of UTF-8 is the text’s own start, wherever the limit falls', () => {
  const texts = fc.string({
    unit: fc.constantFrom('a', ' ', 'ñ', '₱', '한', '🌴'),
    maxLength: 60,
    size: 'max',
  });
  fc.assert(
    fc.property(texts, fc.integer({ min: 1, max: 20 }), (text, limit) => {
      expect(excerptOf(Buffer.from(text), limit)).toEqual({
        text: text.slice(0, limit),
        isWhole: text.length <= limit,
      });
    }),
    { seed: 7 },
  );
});

test('a file that outlasts the time limit is given up on', async () => {
  expect(await extractText(pdf(['Slow']), true, 1)).toEqual({ content: '', reading: 'unreadable' });
});
