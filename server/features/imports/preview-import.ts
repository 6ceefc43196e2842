import type { ImportField, ImportWithChoices, RowGroup } from '#shared/features/imports.ts';
import type { Context } from '#server/platform/context.ts';
import { wrongState } from '#server/platform/errors.ts';
import { BATCH_SIZE, type Judged, matchClients } from './match-clients.ts';
import { cut } from './reading/contacts.ts';
import { type ClientFile, hasNames } from './reading/read-clients.ts';
import type { Source } from './reading/source.ts';
import { clientSummaries, type RowView, warningsByRow } from './row-view.ts';
import { readStoredFile } from './stored-file.ts';
import { findImport } from './visibility.ts';

const ROWS_SHOWN = 50;
const TOP_ROWS_SHOWN = 10;

type FileClient = ClientFile['clients'][number];

export interface Preview {
  format: Source['format'];
  sheets: { name: string; rows: number }[];
  sheet: string;
  headerRow: number;
  /** The first rows, any of which could be the headings. */
  topRows: { row: number; text: string }[];
  /** Those that hold anything. */
  columns: { index: number; heading: string; field: ImportField; samples: string[] }[];
  hasNames: boolean;
  dateQuestion: ClientFile['dates']['question'];
  notices: string[];
  total: number;
  /** Each group's size, and its first rows. */
  groups: Record<Exclude<RowGroup, 'kept'>, { count: number; rows: RowView[] }>;
}

async function matchAll(ctx: Context, clients: FileClient[]): Promise<Judged<FileClient>[]> {
  const seen = new Map<string, FileClient>();
  const judged: Judged<FileClient>[] = [];
  for (let start = 0; start < clients.length; start += BATCH_SIZE) {
    judged.push(...(await matchClients(ctx, clients.slice(start, start + BATCH_SIZE), seen)));
  }
  return judged;
}

async function groupsOf(ctx: Context, file: ClientFile): Promise<Preview['groups']> {
  const judged = await matchAll(ctx, file.clients);
  const warnings = warningsByRow(file.warnings);

  async function group(members: Judged<FileClient>[]): Promise<{ count: number; rows: RowView[] }> {
    const shown = members.slice(0, ROWS_SHOWN);
    const stored = await clientSummaries(
      ctx,
      shown.map(({ match }) => match?.clientId),
    );
    const rows = shown.map(({ client: { row, name, email, phone, birthday, company }, match }) => {
      const client = stored.get(match?.clientId);
      const earlier = match?.earlier
        ? { id: null, name: `${match.earlier.name}, row ${match.earlier.row}` }
        : null;
      return {
        row,
        client: { id: null, name, email, phone, birthday, company },
        problem: warnings.get(row) ?? null,
        likeness: match?.likeness ?? null,
        match: client ? { id: client.id, name: client.name } : earlier,
      };
    });
    return { count: members.length, rows };
  }

  const imported = judged.filter(({ skip }) => !skip);
  return {
    imported: await group(imported),
    flagged: await group(imported.filter(({ match }) => match)),
    warned: await group(imported.filter(({ client }) => warnings.has(client.row))),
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
    hasNames: hasNames(file),
    dateQuestion: file.dates.question,
    notices: file.notices,
    total: file.total,
    groups: await groupsOf(ctx, file),
  };
}
