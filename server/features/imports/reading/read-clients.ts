import type { Day } from '#shared/days.ts';
import type { ImportChoices, ImportField, RowNote } from '#shared/features/imports.ts';
import { AppError } from '#server/platform/errors.ts';
import { looksLikeData } from '#server/platform/tables/find-header.ts';
import { forEachPaced } from '#server/platform/tables/paced.ts';
import type { Row } from '#server/platform/tables/table.ts';
import { plural } from '#shared/text.ts';
import { type Column, mapColumns } from './columns.ts';
import { quote } from './contacts.ts';
import { type DateOrders, findDateOrders } from './date-orders.ts';
import { type ImportedClient, readRow, type RowRules } from './read-row.ts';
import { openSource, type Source } from './source.ts';

const NAMING_FIELDS: ImportField[] = ['name', 'firstName', 'lastName', 'company', 'email'];
const FOOTER =
  /^\W*((grand |sub ?)?totals?( \w+)?\s*(:.*|\d*)|nothing follows|end of (list|report)|(prepared|noted) by\b.*)\W*$/i;

/** How a file will be read. It is quick, because it makes no clients. */
export interface FilePlan {
  source: Source;
  columns: Column[];
  dates: DateOrders;
  /** Rows above the headings that look like clients. */
  strays: Row[];
  total: number;
  /** What concerns the whole file, not one client. */
  notices: string[];
}

/** Every row is in `clients` or in `rejected`. */
export interface ClientFile extends FilePlan {
  clients: (ImportedClient & { row: number })[];
  rejected: (RowNote & { cells: string[] })[];
  warnings: RowNote[];
}

function noticesFor({ sheets, sheet, header }: Source, columns: Column[], choices: ImportChoices): string[] {
  const notices = sheets
    .filter(({ name, holdsContacts }) => name !== sheet && holdsContacts)
    .map(({ name, rows }) => `The sheet ${quote(name)} (${plural(rows, 'row')}) is not part of this import.`);
  if (header.row > 0 && header.score === 0 && choices.headerRow === undefined) {
    notices.push(`Row ${header.row} is taken as the headings, though none of them is a known one.`);
  }
  for (const { heading, field, samples, sensitive } of columns) {
    if (field === 'skip' && samples.length > 0 && sensitive) {
      notices.push(
        `The column ${quote(heading)} is left out: it seems to hold passport or card details, and notes are not private.`,
      );
    }
  }
  return notices;
}

function whyNotAClient({ cells }: Row, headings: string[]): string | null {
  const same = (cell: string, at: number): boolean => cell.toLowerCase() === headings[at]?.toLowerCase();
  if (cells.length === headings.length && cells.every(same)) return 'This row repeats the headings.';
  const first = cells.find(Boolean) ?? '';
  const isFooter = first.length < 100 && FOOTER.test(first) && !cells.some(looksLikeData);
  return isFooter ? 'This row is a total or a footer, not a client.' : null;
}

export async function planFile(bytes: Buffer, choices: ImportChoices, today: Day): Promise<FilePlan> {
  const source = await openSource(bytes, choices);
  const columns = mapColumns(source.header.headings, source.rows, choices.fields);
  const strays = source.above.filter(
    ({ cells }) => cells.filter(Boolean).length > 2 && cells.some(looksLikeData),
  );
  return {
    source,
    columns,
    dates: await findDateOrders(source, columns, choices.dateOrder, today),
    strays,
    total: strays.length + source.rows.length,
    notices: noticesFor(source, columns, choices),
  };
}

export async function readClients(bytes: Buffer, choices: ImportChoices, today: Day): Promise<ClientFile> {
  const plan = await planFile(bytes, choices, today);
  const { source, columns, dates } = plan;
  const { headings } = source.header;
  const rules: RowRules = {
    columns: columns
      .filter(({ field, samples }) => field !== 'skip' && samples.length > 0)
      .sort((a, b) => a.preference - b.preference),
    dateOrders: dates.byColumn,
    surnameCommas: source.format !== 'vcard',
    today,
  };
  const file: ClientFile = {
    ...plan,
    clients: [],
    rejected: plan.strays.map(({ number, cells }) => ({
      row: number,
      cells,
      reason: 'This row stands above the headings.',
    })),
    warnings: [...dates.warnings],
  };

  const isLong = ({ cells }: Row): boolean => source.header.row > 0 && cells.length > headings.length;
  const longRowsAreOdd =
    source.format === 'csv' && source.rows.filter(isLong).length * 2 <= source.rows.length;
  await forEachPaced(source.rows, (row) => {
    const reason = whyNotAClient(row, headings);
    const { client, warnings } = readRow(row, rules);
    if (reason || !client) {
      const unnamed = ['There is no name, company or email to name a client by.', ...warnings].join(' ');
      file.rejected.push({ row: row.number, cells: row.cells, reason: reason ?? unnamed });
      return;
    }
    if (longRowsAreOdd && isLong(row)) {
      warnings.push('This row has more cells than there are headings, so its values may have shifted.');
    }
    file.clients.push({ row: row.number, ...client });
    for (const warning of warnings) file.warnings.push({ row: row.number, reason: warning });
  });
  file.warnings.sort((a, b) => a.row - b.row);
  return file;
}

export function hasNames({ columns }: FilePlan): boolean {
  return columns.some(({ field }) => NAMING_FIELDS.includes(field));
}

/** Refuses a file that could only be imported by guessing. `fix` says how to give the date order. */
export function checkSettled(file: FilePlan, choices: ImportChoices, fix: string): void {
  if (!hasNames(file)) throw new AppError('IMPORT_NEEDS_NAMES');
  if (file.dates.question && !choices.dateOrder) {
    const { row, value } = file.dates.question;
    throw new AppError('IMPORT_NEEDS_DATE_ORDER', { row: String(row), value: quote(value), fix });
  }
}
