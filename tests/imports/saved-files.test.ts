import iconv from 'iconv-lite';
import { describe, expect, test } from 'vitest';
import { csv, read, workbook } from './files.ts';

const HEADINGS = 'Name,Email,Mobile,Birthday,Company';
const NINA = 'Niña Peñaflor,nina@example.com,0917 555 0142,1990-04-25,';
const LITO = 'Lito Abad,lito@example.com,+639185550143,1985-12-03,"Abad, Cruz & Co."';
const CLEAN = [HEADINGS, NINA, LITO].join('\n');
const separatedBy = (mark: string) => CLEAN.replace(/,(?! )/g, mark);

const CLIENTS = [
  {
    name: 'Niña Peñaflor',
    email: 'nina@example.com',
    phone: '+639175550142',
    birthday: '1990-04-25',
    company: null,
  },
  {
    name: 'Lito Abad',
    email: 'lito@example.com',
    phone: '+639185550143',
    birthday: '1985-12-03',
    company: 'Abad, Cruz & Co.',
  },
];
const SAME = { clients: CLIENTS, rejected: [], warnings: [], notices: [] };

test.each([
  ['UTF-8', Buffer.from(CLEAN)],
  ['UTF-8 with a byte order mark', Buffer.from(`\ufeff${CLEAN}`)],
  ['UTF-16', iconv.encode(CLEAN, 'utf-16le', { addBOM: true })],
  ['UTF-16 with no mark', iconv.encode(CLEAN, 'utf-16le')],
  ['big-endian UTF-16', iconv.encode(CLEAN, 'utf-16be', { addBOM: true })],
  ['Windows-1252', iconv.encode(CLEAN, 'windows-1252')],
  ['Mac Roman', iconv.encode(CLEAN, 'macintosh')],
  ['MS-DOS', iconv.encode(CLEAN, 'cp437')],
  ['split accents', Buffer.from(CLEAN.normalize('NFD'))],
  ['UTF-8 once opened as Windows-1252', Buffer.from(iconv.decode(Buffer.from(CLEAN), 'windows-1252'))],
])('Niña Peñaflor keeps her name in %s', async (_, bytes) => {
  expect(await read(bytes)).toMatchObject(SAME);
});

test('Windows-1252 keeps its apostrophes and dashes, even pasted below UTF-8', async () => {
  const legacy = iconv.encode('Ana D’Souza,Lito’s Manila–Cebu Ferries\n', 'windows-1252');
  const ana = { name: 'Ana D’Souza', company: 'Lito’s Manila–Cebu Ferries' };
  expect((await read(Buffer.concat([csv('Name,Company'), legacy]))).clients).toMatchObject([ana]);
  const pasted = await read(Buffer.concat([csv('Name,Company', 'Niña,'), legacy]));
  expect(pasted.clients).toMatchObject([{ name: 'Niña' }, ana]);
});

test.each([
  ['semicolons', separatedBy(';')],
  ['tabs, and commas left unquoted', separatedBy('\t').replaceAll('"', '')],
  ['bars', separatedBy('|')],
  ['a space after each comma', separatedBy(', ')],
  ['a sep= line', `sep=;\r\n${separatedBy(';')}`],
  ['mixed line ends', `${HEADINGS}\r\n${NINA}\r${LITO}\n`],
  ['empty rows', `\n${HEADINGS}\n,,,,\n${NINA}\n   \n${LITO}\n,,,,\n`],
  [
    'a title and export details',
    `Client list, 2026\nCompany:,Lakbay Travel\nExported,2026-12-01\n\n${CLEAN}`,
  ],
  ['group names above the headings', `Client,Contact,,Other,\n${CLEAN}`],
  [
    'a heading merged down from the row above',
    `Client,Contact,,Birthday,Company\nName,Email,Mobile,,\n${NINA}\n${LITO}`,
  ],
  [
    'headings in capitals',
    CLEAN.replace(HEADINGS, 'NAME ,E-MAIL ADD.,CP #,DATE OF BIRTH (YYYY-MM-DD),COMPANY NAME'),
  ],
  ['Filipino headings', CLEAN.replace(HEADINGS, 'Pangalan,Email,Numero ng telepono,Kaarawan,Kumpanya')],
  ['no-break spaces', CLEAN.replaceAll(' ', '\u00a0')],
  ['a code fence', `\`\`\`csv\n${CLEAN}\n\`\`\``],
])('a file with %s reads as the clean one does', async (_, text) => {
  expect(await read(Buffer.from(text))).toMatchObject(SAME);
});

test('rows keep the numbers that a spreadsheet shows', async () => {
  const file = await read(csv('Clients', '', 'Name,Notes', 'Ana,"two\nlines"', '', 'Ben,', ',no name'));
  expect(file.clients.map(({ row }) => row)).toEqual([4, 6]);
  expect(file.rejected).toMatchObject([{ row: 7, cells: ['', 'no name'] }]);
});

test('a stray quote swallows no rows', async () => {
  const file = await read(csv('Name,Company', '"Jun" Santos,', '"Ben Cruz,', 'Ana Lim,"Lim, Inc."'));
  expect(file.clients.map(({ name }) => name)).toEqual(['"Jun" Santos', '"Ben Cruz', 'Ana Lim']);
});

test('a row shifted by an unquoted comma is flagged', async () => {
  const file = await read(csv('Name,Company', 'Ana,Lim', 'Ben,Abad, Cruz', 'Cora,'));
  expect(file.warnings).toEqual([{ row: 3, reason: expect.stringContaining('more cells') }]);
  expect(file.clients[1]?.note).toBe('Column C: Cruz');
});

test('repeated headings and footers are rejected, and a client called Total is not', async () => {
  const file = await read(
    csv(HEADINGS, NINA, HEADINGS, 'Total Gas Corp', 'TOTAL,2', '*** Nothing follows ***'),
  );
  expect(file.clients.map(({ name }) => name)).toEqual(['Niña Peñaflor', 'Total Gas Corp']);
  expect(file.rejected.map(({ row }) => row)).toEqual([3, 5, 6]);
});

test('a file with no headings loses no row, and is mapped by its values', async () => {
  const file = await read(csv(NINA, LITO));
  expect(file.clients).toMatchObject(CLIENTS.map(({ name, email, phone }) => ({ name, email, phone })));
});

test('unknown headings are said to be a guess, which can be corrected', async () => {
  const names = csv('Ana Lim', 'Ben Cruz');
  expect((await read(names)).notices).toEqual([expect.stringContaining('Row 1 is taken as the headings')]);
  expect((await read(names, { headerRow: 0 })).clients).toHaveLength(2);
});

describe('a workbook', () => {
  const list = [
    [null, 'Client masterlist'],
    [],
    [null, ...HEADINGS.split(',')],
    [null, 'Peñaflor, Niña', 'NINA@example.com', 9175550142, new Date('1990-04-25'), null],
    [null, 'Lito Abad', 'lito@example.com', 639185550143, '3 Dec 1985', 'Abad, Cruz & Co.'],
  ];

  test('is read from its list, wherever that stands', async () => {
    const file = await read(await workbook({ Cover: [['Prepared for the move']], Clients: list }));
    expect(file).toMatchObject(SAME);
    expect(file.clients.map(({ row }) => row)).toEqual([4, 5]);
  });

  test('names another sheet of clients, which can be chosen', async () => {
    const bytes = await workbook({
      '2025': list,
      '2026': [
        ['Name', 'Email'],
        ['Ana Lim', 'ana@example.com'],
      ],
    });
    expect((await read(bytes)).notices).toEqual(['The sheet “2026” (2 rows) is not part of this import.']);
    expect((await read(bytes, { sheet: '2026' })).clients).toMatchObject([{ name: 'Ana Lim' }]);
    await expect(read(bytes, { sheet: 'x' })).rejects.toThrow('Choose from: “2025”, “2026”');
  });

  test('warns where the spreadsheet seems to have swapped day and month', async () => {
    const rows = [
      ['Name', 'Birthday'],
      ['Ana', new Date('1990-03-04')],
      ['Ben', '25/04/1990'],
    ];
    const file = await read(await workbook({ List: rows }));
    expect(file.warnings).toEqual([{ row: 2, reason: expect.stringContaining('swapped') }]);
  });
});
