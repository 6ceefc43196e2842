import { parseArgs } from 'node:util';
import type { Summary } from '#server/platform/backup/format.ts';
import { StartupError } from '#server/platform/errors.ts';
import { plural } from '#shared/text.ts';

export function fileArgument(command: string, args: string[]): string {
  const [file, ...more] = parseArgs({ args, allowPositionals: true }).positionals;
  if (!file || more.length > 0) throw new StartupError(`Name one file: lakbay ${command} FILE.`);
  return file;
}

export function describeContents({ rows, files }: Summary): string {
  const records = Object.values(rows).reduce((total, count) => total + count, 0);
  return `${plural(records, 'record')} and ${plural(files, 'file')}`;
}
