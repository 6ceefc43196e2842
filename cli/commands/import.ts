import { manilaDay } from '#shared/days.ts';
import { checkSettled, readClients } from '#server/features/imports/reading/read-clients.ts';
import { dryRunJson, dryRunText } from './import/dry-run.ts';
import { DATE_ORDER_FIX, parseOptions, readImportFile } from './import/options.ts';

export async function importCommand(args: string[]): Promise<void> {
  const options = parseOptions(args);
  const bytes = await readImportFile(options.target);
  const file = await readClients(bytes, options.choices, manilaDay(new Date()));
  checkSettled(file, options.choices, DATE_ORDER_FIX);
  console.log(options.json ? dryRunJson(file) : dryRunText(file));
}
