import { checkSettled, planFile, readFile } from '#server/features/imports/reading/read-file.ts';
import { READERS } from '#server/features/imports/reading/readers.ts';
import { systemClock, today } from '#server/platform/clock.ts';
import { dryRunJson, dryRunText } from './import/dry-run.ts';
import {
  DATE_ORDER_FIX,
  howToAnswer,
  type ImportOptions,
  parseOptions,
  readImportFile,
} from './import/options.ts';

// The database's code is loaded only when it is needed, so that a dry run starts quickly.
async function run(options: ImportOptions): Promise<string> {
  if (options.act === 'undo') return (await import('./import/stored.ts')).undoStoredImport(options);

  const { act: kind, choices } = options;
  const bytes = await readImportFile(options.target);
  if (options.dryRun) {
    const file = await readFile(READERS[kind], bytes, choices, today(systemClock));
    checkSettled(file, choices, DATE_ORDER_FIX, howToAnswer);
    return options.json ? dryRunJson(kind, file) : dryRunText(kind, file);
  }
  const plan = await planFile(READERS[kind], bytes, choices, today(systemClock));
  checkSettled(plan, choices, DATE_ORDER_FIX, howToAnswer);
  return (await import('./import/stored.ts')).storeImport(kind, options, bytes);
}

export async function importCommand(args: string[]): Promise<void> {
  console.log(await run(parseOptions(args)));
}
