import { AppError } from '#server/platform/errors.ts';
import { looksLikeData } from '#server/platform/tables/find-header.ts';
import { forEachPaced } from '#server/platform/tables/paced.ts';
import type { Row } from '#server/platform/tables/table.ts';
import type { Day } from '#shared/days.ts';
import type { ImportChoices, Question, RowNote } from '#shared/features/imports.ts';
import { plural } from '#shared/text.ts';
import type { ColumnOrder } from './birthdays.ts';
import { type Column, type GuessFields, mapColumns } from './columns.ts';
import { quote } from './contacts.ts';
import { openSource, type Source, type SourceRules } from './source.ts';

const FOOTER =
  /^\W*((grand |sub ?)?totals?( \w+)?\s*(:.*|\d*)|nothing follows|end of (list|report)|(prepared|noted) by\b.*)\W*$/i;

export interface Named {
  name: string;
}

/** What a kind makes of a file's columns. */
export interface Interpretation<Item> {
  /** Set when no column holds something that every record needs. */
  missing: AppError | null;
  /** A date whose column does not settle its order, so that a person has to. */
  dates: { question: ColumnOrder['ambiguous'] };
  questions: Question[];
  notices: string[];
  warnings: RowNote[];
  /** The record in a row, or why there is none. */
  readRow: (row: Row) => { item: Item; warnings: string[] } | { reason: string };
}

/** How one kind of record is read from a file. It needs no database. */
export interface Reader<Item extends Named = Named> extends SourceRules {
  noun: string;
  /** What its dates are called in a question. */
  dateNoun: string;
  guessFields: GuessFields;
  interpret(
    source: Source,
    columns: Column[],
    choices: ImportChoices,
    today: Day,
  ): Promise<Interpretation<Item>>;
  /** What a dry run prints of it. */
  printed(item: Item): object;
}

/** How a file will be read. It is quick, because it makes no records. */
export interface FilePlan<Item = Named> extends Interpretation<Item> {
  dateNoun: string;
  source: Source;
  columns: Column[];
  /** Rows above the headings that look like records. */
  strays: Row[];
  total: number;
}

/** Every row is in `items` or in `rejected`. */
export interface ImportFile<Item = Named> extends FilePlan<Item> {
  items: (Item & { row: number })[];
  rejected: (RowNote & { cells: string[] })[];
}

function noticesFor({ sheets, sheet, header }: Source, choices: ImportChoices): string[] {
  const notices = sheets
    .filter(({ name, holdsRecords }) => name !== sheet && holdsRecords)
    .map(({ name, rows }) => `The sheet ${quote(name)} (${plural(rows, 'row')}) is not part of this import.`);
  if (header.row > 0 && header.score === 0 && choices.headerRow === undefined) {
    notices.push(`Row ${header.row} is taken as the headings, though none of them is a known one.`);
  }
  return notices;
}

function whyNotARecord({ cells }: Row, headings: string[], noun: string): string | null {
  const same = (cell: string, at: number): boolean => cell.toLowerCase() === headings[at]?.toLowerCase();
  if (cells.length === headings.length && cells.every(same)) return 'This row repeats the headings.';
  const first = cells.find(Boolean) ?? '';
  const isFooter = first.length < 100 && FOOTER.test(first) && !cells.some(looksLikeData);
  return isFooter ? `This row is a total or a footer, not a ${noun}.` : null;
}

export async function planFile<Item extends Named>(
  reader: Reader<Item>,
  bytes: Buffer,
  choices: ImportChoices,
  today: Day,
): Promise<FilePlan<Item>> {
  const source = await openSource(reader, bytes, choices);
  const columns = mapColumns(reader.guessFields, source.header.headings, source.rows, choices.fields);
  const strays = source.above.filter(
    ({ cells }) => cells.filter(Boolean).length > 2 && cells.some(looksLikeData),
  );
  const interpretation = await reader.interpret(source, columns, choices, today);
  return {
    ...interpretation,
    dateNoun: reader.dateNoun,
    source,
    columns,
    strays,
    total: strays.length + source.rows.length,
    notices: [...noticesFor(source, choices), ...interpretation.notices],
  };
}

export async function readFile<Item extends Named>(
  reader: Reader<Item>,
  bytes: Buffer,
  choices: ImportChoices,
  today: Day,
): Promise<ImportFile<Item>> {
  const plan = await planFile(reader, bytes, choices, today);
  const { source } = plan;
  const { headings } = source.header;
  const file: ImportFile<Item> = {
    ...plan,
    items: [],
    rejected: plan.strays.map(({ number, cells }) => ({
      row: number,
      cells,
      reason: 'This row stands above the headings.',
    })),
  };

  const isLong = ({ cells }: Row): boolean => source.header.row > 0 && cells.length > headings.length;
  const longRowsAreOdd =
    source.format === 'csv' && source.rows.filter(isLong).length * 2 <= source.rows.length;
  await forEachPaced(source.rows, (row) => {
    const reason = whyNotARecord(row, headings, reader.noun);
    const read = reason ? { reason } : plan.readRow(row);
    if ('reason' in read) {
      file.rejected.push({ row: row.number, cells: row.cells, reason: read.reason });
      return;
    }
    if (longRowsAreOdd && isLong(row)) {
      read.warnings.push('This row has more cells than there are headings, so its values may have shifted.');
    }
    file.items.push({ row: row.number, ...read.item });
    for (const warning of read.warnings) file.warnings.push({ row: row.number, reason: warning });
  });
  file.warnings.sort((a, b) => a.row - b.row);
  return file;
}

/** Refuses a file that could only be imported by guessing. `fix` says how to give the date order, and `howToAnswer` the rest. */
export function checkSettled(
  file: FilePlan<unknown>,
  choices: ImportChoices,
  fix: string,
  howToAnswer: (question: Question) => string = () => fix,
): void {
  if (file.missing) throw file.missing;
  if (file.dates.question && !choices.dateOrder) {
    const { row, value } = file.dates.question;
    const values = { what: file.dateNoun, row: String(row), value: quote(value), fix };
    throw new AppError('IMPORT_NEEDS_DATE_ORDER', values);
  }
  const open = file.questions.find(({ choice }) => !choices[choice]);
  if (open) throw new AppError('IMPORT_NEEDS_ANSWER', { doubt: open.doubt, fix: howToAnswer(open) });
}
