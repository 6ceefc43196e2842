import { statSync } from 'node:fs';
import { backUpToFile } from '#server/platform/backup/backup-to-file.ts';
import { readConfig } from '#server/platform/config.ts';
import { StartupError } from '#server/platform/errors.ts';
import { formatSize } from '#shared/files.ts';
import { plural } from '#shared/text.ts';
import { describeContents, fileArgument } from './archive-words.ts';

export async function backupCommand(args: string[]): Promise<void> {
  const file = fileArgument('backup', args);
  const summary = await backUpToFile(readConfig(process.env), file, new Date());
  console.log(`Backed up ${describeContents(summary)} to ${file} (${formatSize(statSync(file).size)}).`);
  console.log('The encryption key is not in it, and a restore needs it: keep a copy of the key elsewhere.');
  if (summary.lostFiles > 0) {
    throw new StartupError(
      `The backup is incomplete: it found ${plural(summary.lostFiles, 'stored file')} missing or damaged. Check DATA_DIR or the S3 settings.`,
    );
  }
}
