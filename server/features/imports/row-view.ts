import type { Likeness } from '#shared/features/imports.ts';
import type { Context } from '#server/platform/context.ts';

export interface ClientSummary {
  /** Null while it is only a row, or once it is in the trash. */
  id: string | null;
  name: string;
  email: string | null;
  phone: string | null;
  birthday: string | null;
  company: string | null;
}

/** One row of a preview or a result. */
export interface RowView {
  row: number;
  client: ClientSummary | null;
  problem: string | null;
  likeness: Likeness | null;
  /** The client, or the earlier row, that it resembles. */
  match: { id: string | null; name: string } | null;
}

export async function clientSummaries(
  ctx: Context,
  ids: (string | null | undefined)[],
): Promise<Map<string | null | undefined, ClientSummary>> {
  const clients = await ctx.db.client.findMany({
    where: { id: { in: ids.filter((id) => typeof id === 'string') } },
    select: {
      id: true,
      name: true,
      email: true,
      phone: true,
      birthday: true,
      company: true,
      trashedAt: true,
    },
  });
  return new Map(
    clients.map(({ id, trashedAt, ...client }) => [id, { ...client, id: trashedAt ? null : id }]),
  );
}

/** Each row's warnings as one text. */
export function warningsByRow(warnings: { row: number; reason: string }[]): Map<number, string> {
  const byRow = new Map<number, string>();
  for (const { row, reason } of warnings) byRow.set(row, `${byRow.get(row) ?? ''} ${reason}`.trim());
  return byRow;
}
