import {
  type CreateQuoteInput,
  endsAfterStart,
  optionName,
  quoteFields,
  quoteLineInput,
  type QuoteLineInput,
} from '#shared/features/quotes.ts';
import { parseValues } from '#web/ui/form/parse-values.ts';
import { isBlank } from './document-values.ts';
import type { QuoteValues } from './quote-values.ts';

const HEADING = quoteFields.omit({ lines: true, options: true }).partial();

/** Lines by their key, as they were last saved. */
export type SavedLines = ReadonlyMap<string | undefined, QuoteLineInput>;

export interface Savable {
  input: Partial<CreateQuoteInput>;
  lines: SavedLines;
  /** From a line's path in `input` to its path in the form, where blank lines lie between. */
  paths: Map<string, string>;
  /** What was left out, in words. */
  waiting: string[];
}

/**
 * All that can be saved of a form that is still being typed. A field that cannot be read is left out, so it stays as it
 * was. So does a line, or one whose path is in `refused`.
 */
export function savable(
  values: QuoteValues,
  before: SavedLines,
  refused: ReadonlySet<string> = new Set(),
): Savable {
  const unreadable = new Set(HEADING.safeParse(values).error?.issues.map(({ path }) => path[0]));
  if (!endsAfterStart(values)) unreadable.add('startDate').add('endDate');
  const heading = HEADING.parse(
    Object.fromEntries(Object.entries(values).filter(([name]) => !unreadable.has(name))),
  );
  const waiting: string[] = [
    ...new Set([...unreadable].map((name) => (name === 'plan' ? 'the payment plan' : 'a detail'))),
  ];
  const lines = new Map<string | undefined, QuoteLineInput>();
  const paths = new Map<string, string>();

  const options = values.options.map((option, position) => {
    const name = optionName.safeParse(option.name);
    if (!name.success) waiting.push(`the name of option ${position + 1}`);
    const kept: QuoteLineInput[] = [];
    for (const [index, typed] of option.lines.entries()) {
      const path = `options.${position}.lines.${index}`;
      const read = refused.has(path) ? undefined : parseValues(quoteLineInput, typed).data;
      if (isBlank(typed)) continue;
      if (!read)
        waiting.push(`line ${index + 1}${values.options.length > 1 ? ` of option ${position + 1}` : ''}`);
      const line = read ?? before.get(typed.key);
      if (!line) continue;
      paths.set(`options.${position}.lines.${kept.length}`, path);
      lines.set(typed.key, line);
      kept.push(line);
    }
    return { name: name.data, lines: kept };
  });
  return { input: { ...heading, options }, lines, paths, waiting };
}

const LINE_PATH = /^options\.\d+\.lines\.\d+/;

/** The form's path of the line that a refusal's field belongs to. */
export function lineOf(field: string, { paths }: Savable): string | undefined {
  return paths.get(LINE_PATH.exec(field)?.[0] ?? '');
}

export function fieldInForm(field: string, sent: Savable): string {
  return field.replace(LINE_PATH, (path) => lineOf(field, sent) ?? path);
}
