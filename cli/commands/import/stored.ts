import { basename } from 'node:path';
import {
  IMPORT_KINDS,
  type ImportKind,
  LIKENESS,
  type RowGroup,
  type RowNote,
} from '#shared/features/imports.ts';
import { id as idField } from '#shared/fields.ts';
import { plural } from '#shared/text.ts';
import { getImport, listImportRows } from '#server/features/imports/queries.ts';
import { runImport } from '#server/features/imports/run-import.ts';
import { startImport } from '#server/features/imports/start-import.ts';
import { runUndo, undoImport } from '#server/features/imports/undo-import.ts';
import { uploadImport } from '#server/features/imports/upload-import.ts';
import type { Context } from '#server/platform/context.ts';
import { StartupError } from '#server/platform/errors.ts';
import { withRuntime } from '../../with-runtime.ts';
import { listRows } from './dry-run.ts';
import type { ImportOptions } from './options.ts';

async function rowNotes(ctx: Context, id: string, group: RowGroup): Promise<RowNote[]> {
  const notes: RowNote[] = [];
  let cursor: number | null = 0;
  while (cursor !== null) {
    const page: Awaited<ReturnType<typeof listImportRows>> = await listImportRows(
      ctx,
      { id, group, cursor },
      2000,
    );
    for (const { row, client, record, likeness, match, problem } of page.items) {
      const resemblance = likeness && `${LIKENESS[likeness]} See ${match?.name}.`;
      const reasons = {
        kept: (client ?? record)?.name,
        flagged: resemblance,
        skipped: resemblance,
        warned: problem,
        rejected: problem,
        imported: '',
      };
      notes.push({ row, reason: reasons[group] ?? '' });
    }
    cursor = page.nextCursor;
  }
  return notes;
}

/** Does the work here rather than waiting for a worker. If one joins in, they share the batches. */
export function storeImport(
  kind: ImportKind,
  { target, choices, json }: ImportOptions,
  bytes: Buffer,
): Promise<string> {
  return withRuntime(async ({ ctx }) => {
    const { id } = await uploadImport(ctx, basename(target), bytes, kind);
    await startImport(ctx, { id, choices });
    await runImport(ctx, id);

    const { total, counts, notices } = await getImport(ctx, id);
    const warnings = await rowNotes(ctx, id, 'warned');
    const flagged = await rowNotes(ctx, id, 'flagged');
    const skipped = await rowNotes(ctx, id, 'skipped');
    const rejected = await rowNotes(ctx, id, 'rejected');
    if (json)
      return JSON.stringify({
        id,
        total,
        imported: counts.imported,
        skipped,
        rejected,
        flagged,
        warnings,
        notices,
      });
    return [
      ...listRows('Warnings', warnings),
      ...listRows('Imported, but may be duplicates', flagged),
      ...listRows('Skipped', skipped),
      ...listRows('Rejected', rejected),
      '',
      ...notices,
      `${plural(total, 'row')}: ${counts.imported} imported, ${counts.skipped} skipped, ${counts.rejected} rejected.`,
      counts.imported > 0 ? `To undo it: lakbay import undo ${id}` : '',
    ]
      .join('\n')
      .trim();
  });
}

export async function undoStoredImport({ target: id, json }: ImportOptions): Promise<string> {
  if (!idField.safeParse(id).success) throw new StartupError(`"${id}" is not the id that an import printed.`);
  return withRuntime(async ({ ctx }) => {
    // An undo that was cut off carries on.
    if ((await getImport(ctx, id)).status !== 'undoing') await undoImport(ctx, id);
    await runUndo(ctx, id);

    const { removed, kind } = await getImport(ctx, id);
    const kept = await rowNotes(ctx, id, 'kept');
    if (json)
      return JSON.stringify({ id, removed, kept: kept.map(({ row, reason: name }) => ({ row, name })) });
    return [
      `${plural(removed, IMPORT_KINDS[kind].noun)} removed.`,
      ...listRows('Kept, having been worked on since', kept),
    ].join('\n');
  });
}
