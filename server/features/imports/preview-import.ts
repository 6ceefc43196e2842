import type {
  ImportField,
  ImportKind,
  ImportWithChoices,
  Question,
  RowGroup,
} from '#shared/features/imports.ts';
import type { Context } from '#server/platform/context.ts';
import { wrongState } from '#server/platform/errors.ts';
import { BATCH_SIZE } from './match-clients.ts';
import { cut } from './reading/contacts.ts';
import type { ImportFile } from './reading/read-file.ts';
import type { Source } from './reading/source.ts';
import { refOf, type RowView, shownById, warningsByRow } from './row-view.ts';
import type { Judged, Store } from './store.ts';
import { readStoredFile } from './stored-file.ts';
import { STORES } from './stores.ts';
import { findImport } from './visibility.ts';

const ROWS_SHOWN = 50;
const TOP_ROWS_SHOWN = 10;

type FileItem = ImportFile['items'][number];

export interface Preview {
  kind: ImportKind;
  format: Source['format'];
  sheets: { name: string; rows: number }[];
  sheet: string;
  headerRow: number;
  /** The first rows, any of which could be the headings. */
  topRows: { row: number; text: string }[];
  /** Those that hold anything. */
  columns: { index: number; heading: string; field: ImportField; samples: string[] }[];
  /** Set when no column holds something that every record needs. */
  missing: string | null;
  questions: Question[];
  dateQuestion: ImportFile['dates']['question'];
  notices: string[];
  total: number;
  /** Each group's size, and its first rows. */
  groups: Record<Exclude<RowGroup, 'kept'>, { count: number; rows: RowView[] }>;
}

async function matchAll(ctx: Context, store: Store, items: FileItem[]): Promise<Judged<FileItem>[]> {
  const seen = new Map<string, FileItem>();
  const judged: Judged<FileItem>[] = [];
  for (let start = 0; start < items.length; start += BATCH_SIZE) {
    judged.push(...(await store.match(ctx, items.slice(start, start + BATCH_SIZE), seen)));
  }
  return judged;
}

async function groupsOf(ctx: Context, store: Store, file: ImportFile): Promise<Preview['groups']> {
  const judged = await matchAll(ctx, store, file.items);
  const warnings = warningsByRow(file.warnings);

  async function group(members: Judged<FileItem>[]): Promise<{ count: number; rows: RowView[] }> {
    const shown = members.slice(0, ROWS_SHOWN);
    const stored = await shownById(
      ctx,
      store,
      shown.map(({ match }) => match?.storedId),
    );
    const rows = shown.map(({ item, match }) => {
      const earlier = match?.earlier
        ? { id: null, name: `${match.earlier.name}, row ${match.earlier.row}` }
        : null;
      return {
        row: item.row,
        ...store.show(item),
        problem: warnings.get(item.row) ?? null,
        likeness: match?.likeness ?? null,
        match: refOf(stored.get(match?.storedId)) ?? earlier,
      };
    });
    return { count: members.length, rows };
  }

  const imported = judged.filter(({ skip }) => !skip);
  return {
    imported: await group(imported),
    flagged: await group(imported.filter(({ match }) => match)),
    warned: await group(imported.filter(({ item }) => warnings.has(item.row))),
    skipped: await group(judged.filter(({ skip }) => skip)),
    rejected: {
      count: file.rejected.length,
      rows: file.rejected
        .slice(0, ROWS_SHOWN)
        .map(({ row, reason }) => ({ row, client: null, problem: reason, likeness: null, match: null })),
    },
  };
}

function topRowsOf({ above, header, rows }: Source): Preview['topRows'] {
  const headerRow = header.row > 0 ? [{ number: header.row, cells: header.headings }] : [];
  return [...above.slice(-TOP_ROWS_SHOWN), ...headerRow, ...rows.slice(0, TOP_ROWS_SHOWN)].map(
    ({ number, cells }) => ({
      row: number,
      text: cut(cells.filter(Boolean).join(', '), 60),
    }),
  );
}

/** What importing with these choices would do. It stores nothing. */
export async function previewImport(ctx: Context, { id, choices }: ImportWithChoices): Promise<Preview> {
  const record = await findImport(ctx, id);
  if (record.status !== 'preview') throw wrongState('import', 'already started', 'previewed');
  const file = await readStoredFile(ctx, record, choices);
  const { source } = file;
  return {
    kind: record.kind,
    format: source.format,
    sheets: source.sheets.map(({ name, rows }) => ({ name, rows })),
    sheet: source.sheet,
    headerRow: source.header.row,
    topRows: topRowsOf(source),
    columns: file.columns
      .filter(({ samples }) => samples.length > 0)
      .map(({ index, heading, field, samples }) => ({
        index,
        heading,
        field,
        samples: [...new Set(samples)].slice(0, 3).map((sample) => cut(sample, 80)),
      })),
    missing: file.missing?.message ?? null,
    questions: file.questions,
    dateQuestion: file.dates.question,
    notices: file.notices,
    total: file.total,
    groups: await groupsOf(ctx, STORES[record.kind], file),
  };
}
