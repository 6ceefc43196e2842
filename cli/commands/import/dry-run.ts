import { IMPORT_FIELDS, type RowNote } from '#shared/features/imports.ts';
import type { ClientFile } from '#server/features/imports/reading/read-clients.ts';
import { columnLetter } from '#server/platform/tables/table.ts';
import { plural } from '#shared/text.ts';

export function listRows(title: string, notes: RowNote[]): string[] {
  return notes.length === 0
    ? []
    : ['', `${title}:`, ...notes.map(({ row, reason }) => `  Row ${row}: ${reason}`)];
}

export function dryRunJson({ clients, rejected, warnings, notices, source }: ClientFile): string {
  return JSON.stringify({
    clients: clients.map(({ name, email, phone, birthday, company }) => ({
      name,
      email,
      phone,
      birthday,
      company,
    })),
    rejected: rejected.map(({ row, reason }) => ({ row, reason })),
    warnings: [...notices.map((reason) => ({ row: source.header.row || 1, reason })), ...warnings],
  });
}

export function dryRunText({ clients, rejected, warnings, notices, columns }: ClientFile): string {
  return [
    'Columns:',
    ...columns
      .filter(({ samples }) => samples.length > 0)
      .map(({ index, heading, field }) => `  ${columnLetter(index)}  ${heading}: ${IMPORT_FIELDS[field]}`),
    ...listRows('Warnings', warnings),
    ...listRows('Rejected', rejected),
    '',
    ...notices,
    `${plural(clients.length + rejected.length, 'row')}: ${plural(clients.length, 'client')}, ${rejected.length} rejected. Nothing was stored, and duplicates were not looked for.`,
  ].join('\n');
}
