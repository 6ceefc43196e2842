import { readFile, stat } from 'node:fs/promises';
import { parseArgs } from 'node:util';
import {
  ANSWERS,
  dateOrder,
  IMPORT_KINDS,
  type ImportChoices,
  type ImportField,
  type ImportKind,
  importKind,
  type Question,
} from '#shared/features/imports.ts';
import { codeOf, messageOf, StartupError } from '#server/platform/errors.ts';
import { checkFileSize } from '#server/platform/tables/limits.ts';
import { columnLetter } from '#server/platform/tables/table.ts';

const USAGE =
  'Usage: lakbay import clients|services|suppliers FILE [--dry-run] [--json] [--date-order dmy|mdy] [--decimal point|comma] [--sheet NAME] [--header-row N] [--map COLUMN=FIELD]..., or lakbay import undo ID';

export const DATE_ORDER_FIX = 'Say which with --date-order dmy or --date-order mdy.';

export function howToAnswer({ choice, options }: Question): string {
  return `Say which with ${Object.keys(options)
    .map((answer) => `--${choice} ${answer}`)
    .join(' or ')}.`;
}

export interface ImportOptions {
  act: ImportKind | 'undo';
  /** The file to import, or the id of the import to undo. */
  target: string;
  dryRun: boolean;
  json: boolean;
  choices: ImportChoices;
}

function parseMapping(pairs: string[], kind: ImportKind): ImportChoices['fields'] {
  const fields = Object.keys(IMPORT_KINDS[kind].fields) as ImportField[];
  const letters = Array.from({ length: 1000 }, (_, index) => columnLetter(index));
  const entries = pairs.map((pair) => {
    const [letter = '', name] = pair.split('=');
    const index = letters.indexOf(letter.toUpperCase());
    const field = fields.find((each) => each === name);
    if (index >= 0 && field) return [index, field] as const;
    throw new StartupError(
      `--map takes a column's letter and a field, such as B=name, not "${pair}". The fields are ${fields.join(', ')}.`,
    );
  });
  return Object.fromEntries(entries);
}

const FLAGS = {
  'dry-run': { type: 'boolean' },
  json: { type: 'boolean' },
  'date-order': { type: 'string' },
  decimal: { type: 'string' },
  dollar: { type: 'string' },
  yen: { type: 'string' },
  rates: { type: 'string' },
  sheet: { type: 'string' },
  'header-row': { type: 'string' },
  map: { type: 'string', multiple: true },
} as const;

function parseFlags(
  args: string[],
): ReturnType<typeof parseArgs<{ options: typeof FLAGS; allowPositionals: true }>> {
  try {
    return parseArgs({ args, options: FLAGS, allowPositionals: true });
  } catch (error) {
    throw new StartupError(`${messageOf(error).split(/\.\s/)[0]}. ${USAGE}`);
  }
}

function parseAnswers(values: Partial<Record<Question['choice'], string>>): ImportChoices {
  const answers = Object.entries(ANSWERS).map(([flag, schema]) => {
    const typed = values[flag as Question['choice']]?.toLowerCase();
    const options: string[] = schema.unwrap().options;
    const answer = options.find((option) => option.toLowerCase() === typed);
    if (typed !== undefined && !answer) throw new StartupError(`--${flag} must be ${options.join(' or ')}.`);
    return [flag, answer];
  });
  return Object.fromEntries(answers) as ImportChoices;
}

export function parseOptions(args: string[]): ImportOptions {
  const { values, positionals } = parseFlags(args);
  const [word, target, ...extra] = positionals;
  const act = word === 'undo' ? word : importKind.safeParse(word).data;
  if (!act || !target || extra.length > 0) throw new StartupError(USAGE);
  if (act === 'undo' && values['dry-run']) throw new StartupError('An undo has no --dry-run.');

  const order = dateOrder.optional().safeParse(values['date-order']?.toLowerCase());
  if (!order.success) throw new StartupError('--date-order must be dmy (day first) or mdy (month first).');
  const headerRow = values['header-row'];
  if (headerRow !== undefined && !/^\d{1,6}$/.test(headerRow)) {
    throw new StartupError('--header-row must be a row number, or 0 when the file has no headings.');
  }
  return {
    act,
    target,
    dryRun: values['dry-run'] ?? false,
    json: values.json ?? false,
    choices: {
      ...parseAnswers(values),
      dateOrder: order.data,
      sheet: values.sheet,
      headerRow: headerRow === undefined ? undefined : Number(headerRow),
      fields: act === 'undo' ? {} : parseMapping(values.map ?? [], act),
    },
  };
}

const READ_FAILURES: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'you may not read it',
};

export async function readImportFile(path: string): Promise<Buffer> {
  const refuse = (error: unknown): never => {
    throw new StartupError(`Cannot read ${path}: ${READ_FAILURES[codeOf(error) ?? ''] ?? messageOf(error)}.`);
  };
  const file = await stat(path).catch(refuse);
  if (file.isFile()) checkFileSize(file.size);
  return readFile(path).catch(refuse);
}
