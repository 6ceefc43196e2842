import * as z from 'zod';
import { id } from '#shared/fields.ts';
import type { Context } from '#server/platform/context.ts';
import { jobType } from '#server/platform/queue/jobs.ts';

const payload = z.object({ importId: id });

export const runImportJob = jobType('import', payload);
export const undoImportJob = jobType('undo-import', payload);

/** For the sweep, which queues again whatever a crash or an emptied queue has left unfinished. */
export async function unfinishedImports(
  ctx: Context,
  status: 'running' | 'undoing',
): Promise<{ importId: string }[]> {
  const imports = await ctx.db.import.findMany({ where: { status }, select: { id: true } });
  return imports.map((record) => ({ importId: record.id }));
}
