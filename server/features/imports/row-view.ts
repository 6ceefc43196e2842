import type { Context } from '#server/platform/context.ts';
import type { Likeness } from '#shared/features/imports.ts';
import type { Store } from './store.ts';

interface Ref {
  /** Null while it is only a row, or once it is in the trash. */
  id: string | null;
  name: string;
}

/** What a row became, or would become: a client, or another record with its details by heading. */
export interface Shown {
  client: (Ref & Record<'email' | 'phone' | 'birthday' | 'company', string | null>) | null;
  record?: Ref & { details: Record<string, string | null> };
}

/** One row of a preview or a result. */
export interface RowView extends Shown {
  row: number;
  problem: string | null;
  likeness: Likeness | null;
  /** The record, or the earlier row, that it resembles. */
  match: Ref | null;
}

export async function shownById(
  ctx: Context,
  store: Store,
  ids: (string | null | undefined)[],
): Promise<Map<string | null | undefined, Shown>> {
  return new Map(
    await store.showStored(
      ctx,
      ids.filter((id) => typeof id === 'string'),
    ),
  );
}

export function refOf(shown: Shown | undefined): Ref | null {
  const record = shown?.client ?? shown?.record;
  return record ? { id: record.id, name: record.name } : null;
}

/** Each row's warnings as one text. */
export function warningsByRow(warnings: { row: number; reason: string }[]): Map<number, string> {
  const byRow = new Map<number, string>();
  for (const { row, reason } of warnings) byRow.set(row, `${byRow.get(row) ?? ''} ${reason}`.trim());
  return byRow;
}
