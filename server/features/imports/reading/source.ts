import type { ImportChoices } from '#shared/features/imports.ts';
import { AppError } from '#server/platform/errors.ts';
import { decodeText } from '#server/platform/tables/decode.ts';
import { findHeader, type Header, headerAt, type Recognise } from '#server/platform/tables/find-header.ts';
import { checkFileSize, checkRowCount } from '#server/platform/tables/limits.ts';
import { detectSeparator, readCsv } from '#server/platform/tables/read-csv.ts';
import { isZip, readXlsx } from '#server/platform/tables/read-xlsx.ts';
import type { Row, Sheet, TableFormat } from '#server/platform/tables/table.ts';
import { fold } from '#shared/text.ts';
import { quote } from './contacts.ts';
import { isVcard, readVcard, VCARD_HEADINGS } from './vcard.ts';

export interface SourceRules {
  recognise: Recognise;
  /** Contacts may come as vCards. Amounts keep the currency or percent sign that a workbook shows. */
  holds: 'contacts' | 'amounts';
}

/** The part of a file that holds the records. */
export interface Source {
  format: TableFormat | 'vcard';
  /** Every sheet that holds anything, with its number of rows. */
  sheets: { name: string; rows: number; holdsRecords: boolean }[];
  sheet: string;
  header: Header;
  /** Titles, and whatever else stands above the headings. */
  above: Row[];
  rows: Row[];
  /** As spreadsheets save a CSV where the decimal mark is a comma. */
  semicolons?: boolean;
}

function chooseSheet(sheets: Sheet[], wanted: string | undefined, recognise: Recognise): Sheet {
  // A cover page can name one field; the first sheet that names two is the list.
  const score = ({ rows }: Sheet): number => Math.min(2, findHeader(rows, recognise).score);
  const sheet =
    wanted === undefined
      ? sheets.toSorted((a, b) => score(b) - score(a))[0]
      : sheets.find(({ name }) => fold(name) === fold(wanted));
  if (sheet) return sheet;
  if (sheets.length === 0) throw new AppError('EMPTY_FILE');
  const choices = sheets.map(({ name }) => quote(name)).join(', ');
  throw new AppError('IMPORT_CHOICE', { missing: `sheet called ${quote(wanted ?? '')}`, choices });
}

/** False for a cover page or a few lines of notes, which nobody would miss. */
function holdsRecords({ rows }: Sheet, recognise: Recognise): boolean {
  const hasContact = ({ cells }: Row): boolean =>
    cells.some((cell) => /\S@\S|^[+0]?[69][\d ()-]{9,}$/.test(cell));
  return (
    (rows.length > 1 && findHeader(rows, recognise).score > 1) ||
    rows.slice(0, 100).some(hasContact) ||
    rows.length > 10
  );
}

function tableSource(
  format: TableFormat,
  allSheets: Sheet[],
  choices: ImportChoices,
  recognise: Recognise,
): Source {
  const sheets = allSheets.filter(({ rows }) => rows.length > 0);
  const { name, rows } = chooseSheet(sheets, format === 'xlsx' ? choices.sheet : undefined, recognise);
  const header =
    choices.headerRow === undefined
      ? findHeader(rows, recognise)
      : headerAt(rows, choices.headerRow, recognise);
  const body = rows.filter((row) => row.number > header.row);
  checkRowCount(body.length);
  return {
    format,
    sheets: sheets.map((sheet) => ({
      name: sheet.name,
      rows: sheet.rows.length,
      holdsRecords: holdsRecords(sheet, recognise),
    })),
    sheet: name,
    header,
    above: rows.filter((row) => row.number < header.row),
    rows: body,
  };
}

/** Goes by what the file holds, because a file's name is so often wrong. */
export async function openSource(
  { recognise, holds }: SourceRules,
  bytes: Buffer,
  choices: ImportChoices,
): Promise<Source> {
  checkFileSize(bytes.length);
  const withUnits = holds === 'amounts';
  if (isZip(bytes)) return tableSource('xlsx', await readXlsx(bytes, { withUnits }), choices, recognise);
  const text = decodeText(bytes);
  if (!isVcard(text)) {
    const source = tableSource('csv', [{ name: '', rows: await readCsv(text) }], choices, recognise);
    return { ...source, semicolons: withUnits && detectSeparator(text) === ';' };
  }
  if (holds !== 'contacts')
    throw new AppError('UNREADABLE_FILE', { what: 'an address book, which holds clients' });
  const header = { row: 0, headings: VCARD_HEADINGS, score: VCARD_HEADINGS.length };
  return { format: 'vcard', sheets: [], sheet: '', header, above: [], rows: await readVcard(text) };
}
