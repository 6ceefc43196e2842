import fc from 'fast-check';
import sharp from 'sharp';
import { expect, test } from 'vitest';
import type { Blocks, PdfDocument } from '#server/platform/pdf/document.ts';
import { renderPdf } from '#server/platform/pdf/render-pdf.ts';
import { readPdf } from './read-pdf.ts';

const RIGHT_MARGIN = 548;
const letterhead = { name: 'Biyahe Tours', details: ['12 Mabini Street, Makati'], logo: null };
const plain = { title: 'Sample', letterhead, createdAt: new Date('2027-03-01T02:00:00Z') };
const draw = async (blocks: Blocks, more: Partial<PdfDocument> = {}) =>
  readPdf(await renderPdf({ ...plain, blocks, ...more }));

const everyBlockWith = (text: string): Blocks => [
  { type: 'title', text, subtitle: text, mark: text, facts: [[text, text]] },
  { type: 'table', columns: [{ heading: 'Item' }, { heading: 'Sum', width: 90 }], rows: [[text, text]] },
  { type: 'parties', parties: [{ role: 'For', name: text, details: [text] }] },
  { type: 'heading', text },
  { type: 'paragraph', text },
  { type: 'bullets', lists: [{ items: [text] }, { heading: 'More', items: [text] }] },
  { type: 'facts', facts: [[text, text]] },
  { type: 'totals', rows: [['Total', text]] },
  { type: 'note', text },
  { type: 'signature', name: text },
  { type: 'paragraph', text: 'The end' },
];

test('foreign names and the peso sign are drawn, and can be extracted', async () => {
  const names = ['José Ibañez', 'Łucja Wójcik', '김하늘', '陈美玲'];
  const { text, fonts } = await draw([
    { type: 'paragraph', text: `Between ${names.join(', ')}.` },
    { type: 'totals', rows: [['Price', '₱48,500.00']] },
    ...names.map((name) => ({ type: 'signature', name: name.normalize('NFD') }) as const),
  ]);
  for (const name of names) expect(text.split(name)).toHaveLength(4);
  expect(text).toContain('Price ₱48,500.00');
  expect(fonts).toEqual([
    'NotoSans-Regular',
    'NotoSans-SemiBold',
    'NotoSansKR-Regular',
    'NotoSansSC-Regular',
  ]);
});

test('emoji are dropped, an unknown letter is marked, and neither brings in a large font', async () => {
  const { text, fonts } = await draw([{ type: 'paragraph', text: 'Fly 🛫👍🏽\0\u200b to\tก <b>now</b>' }]);
  expect(text).toContain('Fly to \ufffd <b>now</b>');
  expect(fonts).toEqual(['NotoSans-Regular', 'NotoSans-SemiBold']);
});

test('a long table repeats its header, and every page is numbered and watermarked', async () => {
  const rows = Array.from({ length: 75 }, (_, index) => [`Night ${index + 1};`]);
  const { pages, text } = await draw([{ type: 'table', columns: [{ heading: 'Stay' }], rows }], {
    watermark: 'TEST',
  });
  expect(pages).toHaveLength(3);
  pages.forEach((page, index) => {
    for (const part of ['STAY', 'TEST', `Page ${index + 1} of 3`]) expect(page).toContain(part);
  });
  expect(text.match(/Night \d+;/g)).toEqual(rows.flat());
});

test('a row, a list or a note that is taller than a page loses nothing', async () => {
  const lines = Array.from({ length: 90 }, (_, index) => `Line ${index};`);
  const { text } = await draw([
    { type: 'table', columns: [{ heading: 'Item' }], rows: [[lines.join('\n')]] },
    { type: 'bullets', lists: [{ items: lines }] },
    { type: 'note', text: lines.join('\n') },
  ]);
  expect(text.match(/Line \d+;/g)).toEqual([...lines, ...lines, ...lines]);
});

test('a word of 500 characters wraps inside the margins, wherever it stands', async () => {
  for (const block of everyBlockWith('W'.repeat(500)).slice(0, -1)) {
    const { text, rightEdge } = await draw([block]);
    expect(rightEdge, JSON.stringify(block).slice(0, 20)).toBeLessThan(RIGHT_MARGIN);
    expect((text.match(/W/g)?.length ?? 1) % 500).toBe(0);
  }
});

test('no text at all fails a PDF', async () => {
  const anyText = fc.oneof(fc.string({ unit: 'binary' }), fc.string({ unit: 'grapheme' }));
  await fc.assert(
    fc.asyncProperty(anyText, async (text) => (await draw(everyBlockWith(text))).text.includes('The end')),
    { seed: 20, numRuns: 10, examples: [[''], ['\ud800'], ['\u0301'], ['नमस्ते']] },
  );
});

test('a PNG, JPEG or WebP picture is drawn, and a broken one is left out', async () => {
  const picture = sharp({ create: { width: 300, height: 100, channels: 4, background: '#0b6b66aa' } });
  const count = async (image: Buffer) => {
    const signed = await draw([{ type: 'signature', name: 'Luz Abad', image }]);
    const headed = await draw([], { letterhead: { ...letterhead, logo: image } });
    return signed.pictures + headed.pictures;
  };
  for (const format of ['png', 'jpeg', 'webp'] as const) {
    const whole = await picture.toFormat(format).toBuffer();
    expect(await count(whole)).toBe(2);
    expect(await count(whole.subarray(0, 60))).toBe(0);
  }
  expect(await count(Buffer.alloc(0))).toBe(0);
});

test('a PDF that runs out of time or fails does not hold up the next', async () => {
  const blocks: Blocks = [{ type: 'paragraph', text: 'word '.repeat(50_000) }];
  const results = await Promise.allSettled([
    renderPdf({ ...plain, blocks }, 1),
    renderPdf({ ...plain, blocks: [{ type: 'table', columns: [], rows: null as never }] }),
    draw([{ type: 'paragraph', text: 'Still here' }]),
  ]);
  expect(results).toMatchObject([
    { reason: { code: 'PDF_TOO_SLOW' } },
    { status: 'rejected' },
    { value: { text: expect.stringContaining('Still here') } },
  ]);
});
