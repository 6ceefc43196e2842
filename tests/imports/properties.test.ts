import fc from 'fast-check';
import { expect, test } from 'vitest';
import { createClientInput } from '#shared/features/clients.ts';
import { normalisePhone } from '#shared/phones.ts';
import { readBirthday } from '#server/features/imports/reading/birthdays.ts';
import { AppError } from '#server/platform/errors.ts';
import { cleanCell, decodeText } from '#server/platform/tables/decode.ts';
import { readCsv } from '#server/platform/tables/read-csv.ts';
import { readXlsx } from '#server/platform/tables/read-xlsx.ts';
import { writeTable } from '#server/platform/tables/write-table.ts';
import { read, workbook } from './files.ts';

const SEEDED = { seed: 1898, numRuns: 200 };
const piece = fc.constantFrom(
  ...`,;\t|"'=+-@ \n/.<&0917ñ김`.split(''),
  ...'Ana|Jr.|a@example.com|0917 555 0142|03/04/1990|Apr|E+11|😀|\0|_x0041_'.split('|'),
);
const awkward = fc.string({ unit: piece, maxLength: 8 });
const tableOf = (cell: fc.Arbitrary<string>, width: number) =>
  fc.array(fc.array(cell, { minLength: width, maxLength: width }), { maxLength: 6 });

test.each(['csv', 'xlsx'] as const)('whatever is written as %s is read back unchanged', async (format) => {
  await fc.assert(
    fc.asyncProperty(tableOf(awkward.map(cleanCell).filter(Boolean), 3), async (body) => {
      const rows = [['A', 'B', 'C'], ...body];
      const bytes = await writeTable(format, rows);
      const back = format === 'csv' ? await readCsv(decodeText(bytes)) : (await readXlsx(bytes))[0]?.rows;
      expect(back?.map(({ cells }) => cells)).toEqual(rows);
    }),
    SEEDED,
  );
});

test('every row becomes a client that the form would accept, or is rejected', async () => {
  const headings = ['Name', 'Email', 'Phone', 'Birthday', 'Company', 'Address'];
  await fc.assert(
    fc.asyncProperty(tableOf(awkward, headings.length), async (body) => {
      const { clients, rejected } = await read(await writeTable('csv', [headings, ...body]));
      const filled = body.flatMap((cells, at) => (cells.some(cleanCell) ? [at + 2] : []));
      expect([...clients, ...rejected].map(({ row }) => row).sort((a, b) => a - b)).toEqual(filled);
      for (const client of clients) expect(client).toMatchObject(createClientInput.parse(client));
    }),
    SEEDED,
  );
});

test('a damaged file of any kind is read or refused, and never crashes the reader', async () => {
  const originals = [
    await workbook({
      List: [
        ['Name', 'Birthday'],
        ['Ana', new Date('1990-04-25')],
      ],
    }),
    Buffer.from(
      'BEGIN:VCARD\nFN;CHARSET=UTF-8;ENCODING=QUOTED-PRINTABLE:Ni=C3=\n=B1a\nBDAY:19900425\nEND:VCARD',
    ),
    Buffer.from('Name,Phone\n"Lim, Ana",0917 555 0142\n'),
  ];
  const damage = fc.array(fc.tuple(fc.nat(), fc.nat(255)), { maxLength: 5 });
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...originals), damage, async (original, changes) => {
      const bytes = Buffer.from(original);
      for (const [at, byte] of changes) bytes[at % bytes.length] = byte;
      const outcome = await read(bytes).catch((error) => error);
      expect(outcome).toSatisfy((it) => it instanceof AppError || Array.isArray(it.clients));
    }),
    SEEDED,
  );
});

test('a birthday is the same day however it is spelled', () => {
  const days = fc.date({ min: new Date('1930-01-01'), max: new Date('2026-12-25'), noInvalidDate: true });
  fc.assert(
    fc.property(days, (date) => {
      const iso = date.toISOString().slice(0, 10);
      const [year = '', month, day] = iso.split('-');
      const serial = String(Date.parse(iso) / 86_400_000 + 25_569);
      const long = date.toLocaleDateString('en-US', { dateStyle: 'full', timeZone: 'UTC' });
      for (const typed of [iso, `${year}${month}${day}`, serial, long, `${day}.${month}.${year.slice(2)}`]) {
        expect(readBirthday(typed, '2026-12-25').dmy).toBe(iso);
      }
      expect(readBirthday(`${Number(month)}/${Number(day)}/${year}`, '2026-12-25').mdy).toBe(iso);
    }),
    SEEDED,
  );
});

test('a mobile number is the same however it is written', () => {
  const ways = fc.tuple(
    fc.stringMatching(/^\d{7}$/),
    fc.constantFrom('', '0', '63', '+63', '+63 0', '0063'),
    fc.constantFrom('', ' ', '-', '.'),
  );
  fc.assert(
    fc.property(ways, ([digits, prefix, mark]) => {
      expect(normalisePhone(prefix + ['917', digits.slice(0, 3), digits.slice(3)].join(mark))).toBe(
        `+63917${digits}`,
      );
    }),
    SEEDED,
  );
});
