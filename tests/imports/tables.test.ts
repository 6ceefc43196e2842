import readXlsxFile from 'read-excel-file/node';
import { describe, expect, test } from 'vitest';
import { MAX_TABLE_BYTES, MAX_TABLE_ROWS } from '#shared/files.ts';
import { readXlsx } from '#server/platform/tables/read-xlsx.ts';
import { writeTable } from '#server/platform/tables/write-table.ts';
import { csv, rawWorkbook, read } from './files.ts';

describe('a file that we write', () => {
  const rows = [
    ['Name', 'Company', 'Phone'],
    ['Niña Peñaflor', '=1+1', '+639175550142'],
  ];

  test('as CSV, tells Excel its encoding and holds only inert text', async () => {
    expect((await writeTable('csv', [...rows, ['@a', 'b;=c', '0917']])).toString()).toBe(
      `\ufeffName,Company,Phone\r\nNiña Peñaflor,'=1+1,'+639175550142\r\n'@a,"b;=c",'0917\r\n`,
    );
  });

  test('as a workbook, is text to another reader', async () => {
    expect(await readXlsxFile(await writeTable('xlsx', rows))).toMatchObject([{ data: rows }]);
  });

  test.each(['csv', 'xlsx'] as const)('as %s, comes back unchanged', async (format) => {
    const { clients } = await read(await writeTable(format, rows));
    expect(clients).toMatchObject([{ name: 'Niña Peñaflor', company: '=1+1', phone: '+639175550142' }]);
  });
});

test('a workbook’s cells are read as they show, and a hidden sheet is left alone', async () => {
  const cells = [
    '<c t="s"><v>0</v></c>',
    '<c t="inlineStr"><is><t>A &amp; B_x000D_\nC</t></is></c>',
    '<c t="e"><v>#N/A</v></c>',
    '<c t="str"><f>A1</f><v>cached</v></c>',
    '<c s="1"><v>31526</v></c>',
    '<c s="2"><v>44675</v></c>',
    '<c r="H7" s="3"><v>9175550142</v></c>',
    '<c><v>6.39175550142E+11</v></c>',
  ];
  const bytes = rawWorkbook(
    `<x:row r="7">${cells.join('')}</x:row><row r="1048576"><c r="XFD1048576" s="1"/></row>`,
    {
      properties: '<workbookPr date1904="1"/>',
      strings: '<si><r><t>Ni</t></r><r><t>ña</t></r><rPh><t>x</t></rPh></si>',
      styles:
        '<numFmt numFmtId="164" formatCode="00000000000"/><cellStyleXfs><xf numFmtId="14"/></cellStyleXfs><cellXfs><xf/><xf numFmtId="14"/><xf numFmtId="16"/><xf numFmtId="164"/></cellXfs>',
    },
  );
  const shown = [
    'Niña',
    'A & B\nC',
    '',
    'cached',
    '1990-04-25',
    '--04-25',
    '',
    '09175550142',
    '639175550142',
  ];
  expect(await readXlsx(bytes)).toEqual([{ name: 'List', rows: [{ number: 7, cells: shown }] }]);
});

describe('a refusal names its cause', () => {
  function claimingSize(size: number) {
    const bytes = rawWorkbook('<row><c><v>1</v></c></row>'.repeat(100));
    bytes.writeUInt32LE(size, bytes.lastIndexOf('PK\x01\x02') + 24);
    return bytes;
  }

  test.each([
    ['is empty', () => Buffer.alloc(0)],
    ['is empty', () => csv(' ', ',,')],
    ['old Excel file', () => Buffer.from('d0cf11e0a1b11ae1', 'hex')],
    ['a PDF', () => Buffer.from('%PDF-1.7')],
    ['a web page', () => Buffer.from('<html><table>')],
    ['neither text nor a workbook', () => Buffer.from(Array.from({ length: 999 }, (_, at) => at % 251))],
    ['damaged', () => rawWorkbook('').subarray(0, 200)],
    ['damaged', () => claimingSize(100)],
    ['500 MB once unpacked', () => claimingSize(600 * 1024 * 1024)],
    ['50 MB', () => Buffer.alloc(MAX_TABLE_BYTES + 1)],
    ['200,000 rows', () => Buffer.from(`Name\n${'Ana\n'.repeat(MAX_TABLE_ROWS + 1)}`)],
    ['1,000 columns', () => rawWorkbook('<row><c r="XFD1"><v>1</v></c></row>')],
  ])('%s', async (cause, file) => {
    await expect(read(file())).rejects.toThrow(cause);
  });
});
