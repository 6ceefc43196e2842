import type { Instant } from '#shared/days.ts';
import type { ImportRowsInput, Likeness, ListImportsInput, RowGroup } from '#shared/features/imports.ts';
import { type Page, PAGE_SIZE } from '#shared/lists.ts';
import { fullName } from '#shared/text.ts';
import type { Context } from '#server/platform/context.ts';
import type { Prisma } from '#server/platform/db/client.ts';
import { found } from '#server/platform/errors.ts';
import type { Import } from '#server/platform/generated/client.ts';
import { NEWEST_FIRST, readPage } from '#server/platform/paging.ts';
import { PERSON_REF } from '../users/user-view.ts';
import { refOf, type RowView, shownById } from './row-view.ts';
import { STORES } from './stores.ts';
import { findImport, maySeeCells, visibleImports } from './visibility.ts';

export interface ImportView extends Pick<
  Import,
  'id' | 'kind' | 'fileName' | 'status' | 'notices' | 'total' | 'removed'
> {
  counts: Record<RowGroup, number>;
  /** Null for the command line. */
  createdBy: string | null;
  createdAt: Instant;
  /** False once the warnings and the skipped and rejected rows have been pruned. */
  hasDetails: boolean;
  hasRejectedFile: boolean;
}

async function viewsOf(ctx: Context, records: Import[]): Promise<ImportView[]> {
  const users = await ctx.db.user.findMany({
    where: { id: { in: records.flatMap(({ createdById }) => createdById ?? []) } },
    ...PERSON_REF,
  });
  return records.map((record) => {
    const {
      id,
      fileName,
      status,
      notices,
      total,
      removed,
      imported,
      flagged,
      warned,
      skipped,
      rejected,
      kept,
    } = record;
    const user = users.find((each) => each.id === record.createdById);
    return {
      id,
      kind: record.kind,
      fileName,
      status,
      notices,
      total,
      removed,
      counts: { imported, flagged, warned, skipped, rejected, kept },
      createdBy: user ? fullName(user) : null,
      createdAt: record.createdAt.toISOString(),
      hasDetails: record.layout !== null,
      hasRejectedFile: rejected > 0 && record.layout !== null && maySeeCells(ctx, record),
    };
  });
}

export async function getImport(ctx: Context, id: string): Promise<ImportView> {
  const [view] = await viewsOf(ctx, [await findImport(ctx, id)]);
  return found(view, 'import');
}

export async function listImports(ctx: Context, input: ListImportsInput): Promise<Page<ImportView>> {
  const page = await readPage(input, {
    sort: NEWEST_FIRST,
    where: [visibleImports(ctx), { kind: input.kind }],
    find: (query) => ctx.db.import.findMany(query),
    count: (query) => ctx.db.import.count(query),
    view: (record) => record,
  });
  return { ...page, items: await viewsOf(ctx, page.items) };
}

const BECAME_A_RECORD = { OR: [{ clientId: { not: null } }, { recordId: { not: null } }] };
const GROUPS: Record<RowGroup, Prisma.ImportRowWhereInput> = {
  imported: BECAME_A_RECORD,
  flagged: { ...BECAME_A_RECORD, likeness: { not: null } },
  warned: { ...BECAME_A_RECORD, problem: { not: null } },
  skipped: { outcome: 'skipped' },
  rejected: { outcome: 'rejected' },
  kept: { outcome: 'kept' },
};

export async function listImportRows(
  ctx: Context,
  { id, group, cursor }: ImportRowsInput,
  limit = PAGE_SIZE,
): Promise<{ items: RowView[]; nextCursor: number | null }> {
  const store = STORES[(await findImport(ctx, id)).kind];
  const page = await ctx.db.importRow.findMany({
    where: { importId: id, row: { gt: cursor ?? 0 }, ...GROUPS[group] },
    select: { row: true, clientId: true, recordId: true, matchId: true, likeness: true, problem: true },
    orderBy: { row: 'asc' },
    take: limit + 1,
  });
  const rows = page.slice(0, limit);
  const shown = await shownById(
    ctx,
    store,
    rows.flatMap((row) => [row[store.column], row.matchId]),
  );
  const items = rows.map((row) => ({
    row: row.row,
    client: null,
    ...shown.get(row[store.column]),
    problem: row.problem,
    likeness: row.likeness as Likeness | null,
    match: refOf(shown.get(row.matchId)),
  }));
  return { items, nextCursor: page.length > limit ? (rows.at(-1)?.row ?? null) : null };
}
