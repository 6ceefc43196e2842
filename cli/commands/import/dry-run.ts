import { IMPORT_KINDS, type ImportKind, type RowNote } from '#shared/features/imports.ts';
import type { ImportFile } from '#server/features/imports/reading/read-file.ts';
import { READERS } from '#server/features/imports/reading/readers.ts';
import { columnLetter } from '#server/platform/tables/table.ts';
import { plural } from '#shared/text.ts';

export function listRows(title: string, notes: RowNote[]): string[] {
  return notes.length === 0
    ? []
    : ['', `${title}:`, ...notes.map(({ row, reason }) => `  Row ${row}: ${reason}`)];
}

export function dryRunJson(
  kind: ImportKind,
  { items, rejected, warnings, notices, source }: ImportFile,
): string {
  return JSON.stringify({
    [kind]: items.map((item) => READERS[kind].printed(item)),
    rejected: rejected.map(({ row, reason }) => ({ row, reason })),
    warnings: [...notices.map((reason) => ({ row: source.header.row || 1, reason })), ...warnings],
  });
}

export function dryRunText(
  kind: ImportKind,
  { items, rejected, warnings, notices, columns }: ImportFile,
): string {
  const { noun, fields } = IMPORT_KINDS[kind];
  return [
    'Columns:',
    ...columns
      .filter(({ samples }) => samples.length > 0)
      .map(({ index, heading, field }) => `  ${columnLetter(index)}  ${heading}: ${fields[field]}`),
    ...listRows('Warnings', warnings),
    ...listRows('Rejected', rejected),
    '',
    ...notices,
    `${plural(items.length + rejected.length, 'row')}: ${plural(items.length, noun)}, ${rejected.length} rejected. Nothing was stored, and duplicates were not looked for.`,
  ].join('\n');
}
