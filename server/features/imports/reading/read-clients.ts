import { AppError } from '#server/platform/errors.ts';
import type { Day } from '#shared/days.ts';
import type { ImportChoices, ImportField } from '#shared/features/imports.ts';
import { type Column, guessClientFields } from './columns.ts';
import { quote } from './contacts.ts';
import { findDateOrders } from './date-orders.ts';
import { recogniseHeading } from './headings.ts';
import { type ImportFile, type Reader, readFile } from './read-file.ts';
import { type ImportedClient, readRow, type RowRules } from './read-row.ts';

export { checkSettled } from './read-file.ts';

const NAMING_FIELDS: ImportField[] = ['name', 'firstName', 'lastName', 'company', 'email'];

function privateColumns(columns: Column[]): string[] {
  return columns
    .filter(({ field, samples, sensitive }) => field === 'skip' && samples.length > 0 && sensitive)
    .map(
      ({ heading }) =>
        `The column ${quote(heading)} is left out: it seems to hold passport or card details, and notes are not private.`,
    );
}

export const clientReader: Reader<ImportedClient> = {
  noun: 'client',
  dateNoun: 'birthday',
  recognise: recogniseHeading,
  guessFields: guessClientFields,
  holds: 'contacts',
  printed: ({ name, email, phone, birthday, company }) => ({ name, email, phone, birthday, company }),

  async interpret(source, columns, choices, today) {
    const dates = await findDateOrders(source, columns, choices.dateOrder, today);
    const rules: RowRules = {
      columns: columns
        .filter(({ field, samples }) => field !== 'skip' && samples.length > 0)
        .sort((a, b) => a.preference - b.preference),
      dateOrders: dates.byColumn,
      surnameCommas: source.format !== 'vcard',
      today,
    };
    const hasNames = columns.some(({ field }) => NAMING_FIELDS.includes(field));
    return {
      missing: hasNames ? null : new AppError('IMPORT_NEEDS_NAMES'),
      dates,
      questions: [],
      notices: privateColumns(columns),
      warnings: dates.warnings,
      readRow(row) {
        const { client, warnings } = readRow(row, rules);
        if (client) return { item: client, warnings };
        return { reason: ['There is no name, company or email to name a client by.', ...warnings].join(' ') };
      },
    };
  },
};

type ClientFile = ImportFile<ImportedClient>;

export async function readClients(
  bytes: Buffer,
  choices: ImportChoices,
  today: Day,
): Promise<ClientFile & { clients: ClientFile['items'] }> {
  const file = await readFile(clientReader, bytes, choices, today);
  return { ...file, clients: file.items };
}
