import { strToU8, zipSync } from 'fflate';
import writeXlsxFile from 'write-excel-file/node';
import type { ImportChoices } from '#shared/features/imports.ts';
import { readClients } from '#server/features/imports/reading/read-clients.ts';

export const csv = (...lines: string[]) => Buffer.from(`${lines.join('\n')}\n`);

export const vcard = (...cards: string[][]) =>
  Buffer.from(cards.map((lines) => ['BEGIN:VCARD', ...lines, 'END:VCARD', ''].join('\r\n')).join(''));

export const read = (bytes: Buffer, choices: ImportChoices = {}) => readClients(bytes, choices, '2026-12-25');

/** The client in a file of one row, with its warnings. */
export async function readOne(values: Record<string, string>) {
  const line = (cells: string[]) => cells.map((cell) => `"${cell.replaceAll('"', '""')}"`).join(',');
  const file = await read(csv(line(Object.keys(values)), line(Object.values(values))));
  return { ...file.clients[0], warnings: file.warnings.map(({ reason }) => reason) };
}

export function workbook(sheets: Record<string, (string | number | Date | null)[][]>) {
  return writeXlsxFile(
    Object.entries(sheets).map(([sheet, rows]) => ({ sheet, data: rows, dateFormat: 'mm/dd/yyyy' })),
  ).toBuffer();
}

/** A workbook from its XML, for what only other programs write. */
export function rawWorkbook(rows: string, { properties = '', strings = '', styles = '' } = {}) {
  const parts = {
    'xl/workbook.xml': `<workbook>${properties}<sheets><sheet name="Old" state="hidden" r:id="a"/><sheet name="List" r:id="a"/></sheets></workbook>`,
    'xl/_rels/workbook.xml.rels': '<Relationships><Relationship Id="a" Target="/xl/s.xml"/></Relationships>',
    'xl/sharedStrings.xml': `<sst>${strings}</sst>`,
    'xl/styles.xml': `<styleSheet>${styles}</styleSheet>`,
    'xl/s.xml': `<x:worksheet><x:sheetData>${rows}</x:sheetData></x:worksheet>`,
  };
  return Buffer.from(
    zipSync(Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)]))),
  );
}
