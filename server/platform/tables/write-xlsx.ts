import { Zip, ZipDeflate } from 'fflate';
import { type Day, daysBetween } from '#shared/days.ts';
import type { Cell } from './cell.ts';
import { columnLetter } from './table.ts';

const MAX_CELL_LENGTH = 32_767;
const DAY_ZERO: Day = '1899-12-30';

const XML = '<?xml version="1.0" encoding="UTF-8" standalone="yes"?>\n';
const SCHEMAS = 'http://schemas.openxmlformats.org';
const MAIN = `xmlns="${SCHEMAS}/spreadsheetml/2006/main"`;
const RELATIONS = `${SCHEMAS}/officeDocument/2006/relationships`;

/** Each style's number format. 49 is text, and 4 is `#,##0.00`. */
const FORMATS = { number: 0, heading: 49, text: 49, amount: 4, day: 164 };
const styleOf = (name: keyof typeof FORMATS): number => Object.keys(FORMATS).indexOf(name);

function relationships(targets: Record<string, string>): string {
  const each = Object.entries(targets).map(
    ([type, target], index) =>
      `<Relationship Id="rId${index + 1}" Type="${RELATIONS}/${type}" Target="${target}"/>`,
  );
  return `<Relationships xmlns="${SCHEMAS}/package/2006/relationships">${each.join('')}</Relationships>`;
}

const partType = (name: string, type: string): string =>
  `<Override PartName="/xl/${name}.xml" ContentType="application/vnd.openxmlformats-officedocument.spreadsheetml.${type}+xml"/>`;
const font = (weight: string): string => `<font>${weight}<sz val="11"/><name val="Calibri"/></font>`;
const fill = (pattern: string): string => `<fill><patternFill patternType="${pattern}"/></fill>`;

const FIXED_PARTS = {
  '[Content_Types].xml': [
    `<Types xmlns="${SCHEMAS}/package/2006/content-types">`,
    '<Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>',
    '<Default Extension="xml" ContentType="application/xml"/>',
    partType('workbook', 'sheet.main'),
    partType('styles', 'styles'),
    partType('worksheets/sheet1', 'worksheet'),
    '</Types>',
  ],
  '_rels/.rels': [relationships({ officeDocument: 'xl/workbook.xml' })],
  'xl/workbook.xml': [
    `<workbook ${MAIN} xmlns:r="${RELATIONS}"><bookViews><workbookView/></bookViews>`,
    '<sheets><sheet name="Sheet1" sheetId="1" r:id="rId1"/></sheets></workbook>',
  ],
  'xl/_rels/workbook.xml.rels': [relationships({ worksheet: 'worksheets/sheet1.xml', styles: 'styles.xml' })],
  'xl/styles.xml': [
    `<styleSheet ${MAIN}><numFmts><numFmt numFmtId="${FORMATS.day}" formatCode="mmm\\ dd\\,\\ yyyy"/></numFmts>`,
    `<fonts>${font('')}${font('<b/>')}</fonts><fills>${fill('none')}${fill('gray125')}</fills>`,
    '<borders><border/></borders><cellStyleXfs><xf/></cellStyleXfs><cellXfs>',
    ...Object.entries(FORMATS).map(
      ([name, id]) =>
        `<xf numFmtId="${id}" fontId="${Number(name === 'heading')}" xfId="0" applyNumberFormat="1" applyFont="1"/>`,
    ),
    '</cellXfs><cellStyles><cellStyle name="Normal" xfId="0" builtinId="0"/></cellStyles></styleSheet>',
  ],
};

const sheetStart = (columns: number): string =>
  `${XML}<worksheet ${MAIN}><sheetViews><sheetView workbookViewId="0">` +
  '<pane ySplit="1" topLeftCell="A2" activePane="bottomLeft" state="frozen"/></sheetView></sheetViews>' +
  `<cols><col min="1" max="${columns}" width="22" customWidth="1"/></cols><sheetData>`;

// `_x000D_` stands for a character that XML cannot hold, so an underscore that looks like one is escaped too.
// oxlint-disable-next-line no-control-regex
const UNWRITABLE = /[\u0000-\u0008\u000b-\u001f\ufffe\uffff]|_(?=x[\dA-F]{4}_)/gi;
const ENTITIES: Record<string, string> = { '&': '&amp;', '<': '&lt;', '>': '&gt;' };

function escape(text: string): string {
  return text
    .slice(0, MAX_CELL_LENGTH)
    .replace(UNWRITABLE, (mark) => `_x${mark.charCodeAt(0).toString(16).toUpperCase().padStart(4, '0')}_`)
    .replace(/[&<>]/g, (mark) => ENTITIES[mark] ?? mark);
}

function cellXml(cell: Cell, column: number, row: number): string {
  if (!cell) return '';
  const start = (style: keyof typeof FORMATS): string =>
    `<c r="${columnLetter(column)}${row}" s="${styleOf(style)}"`;
  if (typeof cell === 'string') {
    const text = `<is><t xml:space="preserve">${escape(cell)}</t></is>`;
    return `${start(row === 1 ? 'heading' : 'text')} t="inlineStr">${text}</c>`;
  }
  if ('day' in cell) return `${start('day')}><v>${daysBetween(DAY_ZERO, cell.day)}</v></c>`;
  return 'amount' in cell
    ? `${start('amount')}><v>${cell.amount}</v></c>`
    : `${start('number')}><v>${cell.number}</v></c>`;
}

/** Packs each batch of rows as it comes, so that a long sheet is never whole in memory. */
export async function writeXlsx(batches: AsyncIterable<Cell[][]>): Promise<Buffer> {
  const packed: Uint8Array[] = [];
  const zip = new Zip((error, bytes) => {
    if (error) throw error;
    packed.push(bytes);
  });
  const open = (name: string): ZipDeflate => {
    const part = new ZipDeflate(name, { level: 3 });
    zip.add(part);
    return part;
  };
  for (const [name, xml] of Object.entries(FIXED_PARTS))
    open(name).push(Buffer.from(XML + xml.join('')), true);

  const sheet = open('xl/worksheets/sheet1.xml');
  let row = 0;
  for await (const batch of batches) {
    let xml = row === 0 ? sheetStart(batch[0]?.length ?? 1) : '';
    for (const cells of batch) {
      row += 1;
      xml += `<row r="${row}">${cells.map((cell, column) => cellXml(cell, column, row)).join('')}</row>`;
    }
    sheet.push(Buffer.from(xml));
  }
  sheet.push(Buffer.from('</sheetData></worksheet>'), true);
  zip.end();
  return Buffer.concat(packed);
}
