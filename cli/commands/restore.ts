import { announceRestore } from '#server/features/backups/restored-pause.ts';
import { restoreArchive } from '#server/platform/backup/restore.ts';
import { readConfig } from '#server/platform/config.ts';
import { formatInstant } from '#shared/days.ts';
import { plural } from '#shared/text.ts';
import { withRuntime } from '../with-runtime.ts';
import { describeContents, fileArgument } from './archive-words.ts';

export async function restoreCommand(args: string[]): Promise<void> {
  const file = fileArgument('restore', args);
  const config = readConfig(process.env);
  const { manifest, summary } = await restoreArchive(config, file);
  // This process is about to end, so the worker's sweep is left to find the notice.
  await withRuntime(
    ({ ctx }) =>
      announceRestore({ ...ctx, queue: { ...ctx.queue, add: () => Promise.resolve() } }, manifest.madeAt),
    config,
  );

  console.log(`Restored ${describeContents(summary)}, as they were on ${formatInstant(manifest.madeAt)}.`);
  if (summary.lostFiles > 0)
    console.log(`The backup had found ${plural(summary.lostFiles, 'stored file')} missing or damaged.`);
  console.log(
    'Everyone must sign in again. Nothing is sent or synced until an admin resumes, in Admin → Backups.',
  );
}
