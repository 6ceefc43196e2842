import type { ImportWithChoices } from '#shared/features/imports.ts';
import { type Context, enqueue, inTransaction } from '#server/platform/context.ts';
import { wrongState } from '#server/platform/errors.ts';
import { recordEvent } from '#server/platform/events.ts';
import { runImportJob } from './jobs.ts';
import { checkSettled } from './reading/read-file.ts';
import { sealLayout } from './rejected-rows.ts';
import { planStoredFile } from './stored-file.ts';
import { findImport } from './visibility.ts';

export async function startImport(ctx: Context, { id, choices }: ImportWithChoices): Promise<void> {
  const alreadyStarted = wrongState('import', 'already started', 'started again');
  const record = await findImport(ctx, id);
  if (record.status !== 'preview') throw alreadyStarted;
  const file = await planStoredFile(ctx, record, choices);
  checkSettled(file, choices, 'Say which, then import.');
  const { total, notices } = file;

  await inTransaction(ctx, async (ctx) => {
    const { count } = await ctx.db.import.updateMany({
      where: { id, status: 'preview' },
      data: {
        status: 'running',
        choices,
        total,
        notices,
        layout: sealLayout(ctx, file),
        startedAt: ctx.clock.now(),
      },
    });
    if (count === 0) throw alreadyStarted;
    await recordEvent(ctx, 'import.started', { id }, { rows: total });
    enqueue(ctx, runImportJob, { importId: id });
  });
}

export async function resumeImport(ctx: Context, id: string): Promise<void> {
  const record = await findImport(ctx, id);
  await inTransaction(ctx, async (ctx) => {
    const { count } = await ctx.db.import.updateMany({
      where: { id, status: 'stopped', chunks: { some: {} } },
      data: { status: 'running', failures: 0 },
    });
    if (count === 0)
      throw wrongState('import', record.status === 'stopped' ? 'too old' : record.status, 'resumed');
    await recordEvent(ctx, 'import.resumed', { id });
    enqueue(ctx, runImportJob, { importId: id });
  });
}
