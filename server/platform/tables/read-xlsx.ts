import { posix } from 'node:path';
import { AppError } from '../errors.ts';
import { cleanCell } from './decode.ts';
import { checkColumnCount, rowCounter } from './limits.ts';
import { type Row, serialToDay, type Sheet } from './table.ts';
import { type Attributes, openParts, type Parts } from './xlsx-parts.ts';

const WORKBOOK = 'xl/workbook.xml';
const DAYS_FROM_1900_TO_1904 = 1462;
const LAST_SERIAL = 2_958_465;
const BUILT_IN_FORMATS: Attributes = { 14: 'm/d/y', 15: 'd-mmm-y', 16: 'd-mmm', 17: 'mmm-y', 22: 'm/d/y h' };

interface Workbook {
  strings: string[];
  /** The number format of each cell style. */
  formats: string[];
  /** The currency or percent sign that each style shows. Null when the caller wants bare numbers. */
  units: string[] | null;
  serialOffset: number;
  countRow: (row: Row) => void;
}

function unescapeText(text: string): string {
  return text.replace(/_x([\dA-F]{4})_/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)));
}

/** Joins the runs of a rich text, leaving out its pronunciation guide. */
function richText(): { close: (tag: string, text: string) => void; take: () => string } {
  let runs: string[] = [];
  return {
    close(tag, text) {
      if (tag === 't') runs.push(text);
      if (tag === 'rPh') runs.pop();
    },
    take() {
      const text = runs.join('');
      runs = [];
      return cleanCell(unescapeText(text));
    },
  };
}

async function readStrings(parts: Parts, path: string): Promise<string[]> {
  const strings: string[] = [];
  const rich = richText();
  await parts.visit(path, {
    close: (tag, text) => (tag === 'si' ? strings.push(rich.take()) : rich.close(tag, text)),
  });
  return strings;
}

function unitOf(code: string): string {
  const [, inBrackets] = /\[\$([^\]-]+)/.exec(code) ?? [];
  const shown = code.replace(/\[[^\]]*\]|_.|["\\]/g, '');
  return inBrackets ?? /[A-Z]{0,2}\p{Sc}|[円元]|\b(?!RED)[A-Z]{3}\b|%/u.exec(shown)?.[0] ?? '';
}

async function readFormats(parts: Parts, path: string): Promise<{ formats: string[]; units: string[] }> {
  const codes: Attributes = { ...BUILT_IN_FORMATS, 9: '0%', 10: '0.00%' };
  const used: string[] = [];
  let inCellStyles = false;
  await parts.visit(path, {
    open(tag, { numFmtId = '0', formatCode = '' }) {
      if (tag === 'numFmt') codes[numFmtId] = formatCode;
      if (tag === 'cellXfs') inCellStyles = true;
      if (tag === 'xf' && inCellStyles) used.push(codes[numFmtId] ?? '');
    },
  });
  return {
    formats: used.map((code) => code.replace(/"[^"]*"|\[[^\]]*\]|\\.|general/gi, '').toLowerCase()),
    units: used.map(unitOf),
  };
}

function withUnit(digits: string, unit: string): string {
  if (unit === '%') return `${Number((Number(digits) * 100).toPrecision(15))}%`;
  // A fourth decimal tells the number 1.255 from a thousand typed with a point.
  return `${unit} ${/^-?\d{1,3}\.\d{3}$/.test(digits) ? `${digits}0` : digits}`.trim();
}

function numberText(value: number, format: string, { serialOffset }: Workbook): string {
  if (/[dy]/.test(format) && value >= 1 && value <= LAST_SERIAL) {
    const day = serialToDay(value + serialOffset);
    // Typing "Apr 25" stores the year of typing, and hides it.
    if (!format.includes('y') && format.includes('m')) return `-${day.slice(4)}`;
    return format.includes('d') ? day : day.slice(0, 7);
  }
  const digits = String(Number(value.toPrecision(15)));
  return /^0+$/.test(format) && /^\d+$/.test(digits) ? digits.padStart(format.length, '0') : digits;
}

function cellText({ t: type, s: style = '0' }: Attributes, value: string, workbook: Workbook): string {
  if (value === '' || type === 'e') return '';
  if (type === 's') return workbook.strings[Number(value)] ?? '';
  if (type === 'b') return value === '1' ? 'TRUE' : 'FALSE';
  if (type === 'd') return value.slice(0, 10);
  if (type === 'str' || !Number.isFinite(Number(value))) return cleanCell(unescapeText(value));
  const text = numberText(Number(value), workbook.formats[Number(style)] ?? '', workbook);
  const isNumber = Number.isFinite(Number(text));
  return workbook.units && isNumber ? withUnit(text, workbook.units[Number(style)] ?? '') : text;
}

function columnOf(address: string | undefined): number | undefined {
  const letters = /^[A-Z]+/.exec(address ?? '')?.[0].split('');
  return letters && letters.reduce((index, letter) => index * 26 + letter.charCodeAt(0) - 64, 0) - 1;
}

async function readRows(parts: Parts, path: string, workbook: Workbook): Promise<Row[]> {
  const rows: Row[] = [];
  const rich = richText();
  let row: Row = { number: 0, cells: [] };
  let cell: Attributes = {};
  let column = -1;

  function put(text: string): void {
    if (text === '' || column < 0) return;
    checkColumnCount(column + 1);
    while (row.cells.length < column) row.cells.push('');
    row.cells[column] = text;
  }

  await parts.visit(path, {
    open(tag, attributes) {
      if (tag === 'row') {
        row = { number: Math.max(parseInt(attributes.r ?? '') || 0, row.number + 1), cells: [] };
        column = -1;
      } else if (tag === 'c') {
        cell = attributes;
        column = columnOf(attributes.r) ?? column + 1;
      }
    },
    close(tag, text) {
      if (tag === 'v') put(cellText(cell, text, workbook));
      else if (tag === 'is') put(rich.take());
      else if (tag === 'row' && row.cells.length > 0) {
        workbook.countRow(row);
        rows.push(row);
      } else rich.close(tag, text);
    },
  });
  return rows;
}

async function readSheets(parts: Parts, withUnits: boolean): Promise<Sheet[]> {
  if (!parts.has(WORKBOOK)) {
    throw new AppError('UNREADABLE_FILE', { what: 'a zip, Word, Numbers or OpenDocument file' });
  }
  // Each part's path, both by its id and by its kind.
  const paths = new Map<string, string>();
  await parts.visit('xl/_rels/workbook.xml.rels', {
    open(_tag, { Id = '', Type = '', Target = '' }) {
      const path = posix.resolve('/xl', Target).slice(1);
      paths.set(Id, path).set(posix.basename(Type), path);
    },
  });

  const { formats, units } = await readFormats(parts, paths.get('styles') ?? 'xl/styles.xml');
  const workbook: Workbook = {
    strings: await readStrings(parts, paths.get('sharedStrings') ?? 'xl/sharedStrings.xml'),
    formats,
    units: withUnits ? units : null,
    serialOffset: 0,
    countRow: rowCounter(),
  };
  const tabs: Attributes[] = [];
  await parts.visit(WORKBOOK, {
    open(tag, attributes) {
      if (tag === 'sheet' && (attributes.state ?? 'visible') === 'visible') tabs.push(attributes);
      if (tag === 'workbookPr' && /^(1|true)$/.test(attributes.date1904 ?? '')) {
        workbook.serialOffset = DAYS_FROM_1900_TO_1904;
      }
    },
  });

  const sheets: Sheet[] = [];
  for (const tab of tabs) {
    const id = Object.entries(tab).find(([name]) => name.endsWith(':id'))?.[1] ?? '';
    sheets.push({
      name: cleanCell(tab.name ?? ''),
      rows: await readRows(parts, paths.get(id) ?? '', workbook),
    });
  }
  return sheets;
}

export function isZip(bytes: Buffer): boolean {
  return bytes.length >= 4 && bytes.readUInt32BE(0) === 0x504b0304;
}

/** Every visible sheet, with dates as `YYYY-MM-DD`. It streams, so limits apply before memory is spent. */
export async function readXlsx(bytes: Buffer, { withUnits = false } = {}): Promise<Sheet[]> {
  try {
    return await readSheets(await openParts(bytes), withUnits);
  } catch (error) {
    if (error instanceof AppError) throw error;
    throw new AppError('UNREADABLE_FILE', { what: 'a damaged or incomplete workbook' });
  }
}
