import type * as z from 'zod';
import { inTransaction, type UserContext } from '#server/platform/context.ts';
import { AppError, invalidField } from '#server/platform/errors.ts';
import { recordEvent } from '#server/platform/events.ts';
import type { Cell } from '#server/platform/tables/cell.ts';
import { TABLE_CONTENT_TYPES, writeTable } from '#server/platform/tables/write-table.ts';
import { type ExportInput, type ExportList, MAX_EXPORT_ROWS } from '#shared/features/exports.ts';
import type { ListInput, Page } from '#shared/lists.ts';
import type { Permission } from '#shared/permissions.ts';
import { plural } from '#shared/text.ts';

const PAGE_ROWS = 500;
const CONTENT_TYPES = { ...TABLE_CONTENT_TYPES, vcf: 'text/vcard; charset=utf-8' };

interface Declaration<Input, Item> {
  name: ExportList;
  /** What the list's own procedure needs, takes and calls. */
  needs: Permission | Permission[];
  input: z.ZodType<Input>;
  list: (ctx: UserContext, input: Input) => Promise<Page<Item>>;
  /** By heading. */
  columns: Record<string, (item: Item) => Cell>;
  /** Where one list holds several kinds of record, each gets a file of its own name. */
  fileName?: (input: Input) => string;
  vcard?: (item: Item) => string;
}

export interface Exportable extends Pick<Declaration<unknown, unknown>, 'name' | 'needs'> {
  write(
    ctx: UserContext,
    request: ExportInput,
  ): Promise<{ fileName?: string; contentType: string; bytes: Buffer }>;
}

export function exportable<Input extends ListInput, Item extends { id: string }>(
  declared: Declaration<Input, Item>,
): Exportable {
  const { name, needs, columns, vcard } = declared;

  /** `seen` keeps a row that is renamed meanwhile from coming round again. */
  async function* items(ctx: UserContext, input: Input, seen: Set<string>): AsyncGenerator<Item> {
    let cursor: string | null = null;
    let knownTotal: number | undefined;
    do {
      const page: Page<Item> = await declared.list(ctx, { ...input, cursor, knownTotal, limit: PAGE_ROWS });
      if (page.total > MAX_EXPORT_ROWS) {
        const values = { rows: plural(page.total, 'row'), limit: plural(MAX_EXPORT_ROWS, 'row') };
        throw new AppError('EXPORT_TOO_LARGE', values);
      }
      const fresh = page.items.filter(({ id }) => !seen.has(id));
      for (const { id } of fresh) seen.add(id);
      yield* fresh;
      cursor = page.nextCursor;
      knownTotal = page.total;
    } while (cursor);
  }

  async function* table(all: AsyncIterable<Item>): AsyncGenerator<Cell[]> {
    yield Object.keys(columns);
    for await (const item of all) yield Object.values(columns).map((cell) => cell(item));
  }

  async function cards(all: AsyncIterable<Item>): Promise<Buffer> {
    if (!vcard) throw invalidField('format', 'Only clients can be exported as vCards');
    const written: Buffer[] = [];
    for await (const item of all) written.push(Buffer.from(vcard(item)));
    return Buffer.concat(written);
  }

  async function write(ctx: UserContext, { format, filter }: ExportInput): ReturnType<Exportable['write']> {
    const input = declared.input.parse(filter);
    const seen = new Set<string>();
    const all = items(ctx, input, seen);
    const bytes = await (format === 'vcf' ? cards(all) : writeTable(format, table(all)));

    // The words searched for may be a client's name, which an erasure could not find here.
    const { search, limit: _limit, cursor: _cursor, ...filters } = input;
    const data = { format, rows: seen.size, searched: Boolean(search), filters: JSON.stringify(filters) };
    await inTransaction(ctx, (ctx) => recordEvent(ctx, 'export.made', { id: name }, data));
    return { fileName: declared.fileName?.(input), contentType: CONTENT_TYPES[format], bytes };
  }

  return { name, needs, write };
}
