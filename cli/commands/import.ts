import { checkSettled, planFile, readClients } from '#server/features/imports/reading/read-clients.ts';
import { systemClock, today } from '#server/platform/clock.ts';
import { dryRunJson, dryRunText } from './import/dry-run.ts';
import { DATE_ORDER_FIX, type ImportOptions, parseOptions, readImportFile } from './import/options.ts';

// The database's code is loaded only when it is needed, so that a dry run starts quickly.
async function run(options: ImportOptions): Promise<string> {
  if (options.act === 'undo') return (await import('./import/stored.ts')).undoStoredImport(options);

  const bytes = await readImportFile(options.target);
  if (options.dryRun) {
    const file = await readClients(bytes, options.choices, today(systemClock));
    checkSettled(file, options.choices, DATE_ORDER_FIX);
    return options.json ? dryRunJson(file) : dryRunText(file);
  }
  checkSettled(await planFile(bytes, options.choices, today(systemClock)), options.choices, DATE_ORDER_FIX);
  return (await import('./import/stored.ts')).storeImport(options, bytes);
}

export async function importCommand(args: string[]): Promise<void> {
  console.log(await run(parseOptions(args)));
}
