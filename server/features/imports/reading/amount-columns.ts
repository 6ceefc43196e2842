import { forEachPaced } from '#server/platform/tables/paced.ts';
import { BASE_CURRENCY } from '#shared/currency.ts';
import type { DecimalMark, Question } from '#shared/features/imports.ts';
import { readAmount } from './amounts.ts';
import type { Column } from './columns.ts';
import { quote } from './contacts.ts';
import type { Source } from './source.ts';

interface Evidence {
  index: number;
  proven: Set<DecimalMark>;
  foreign: boolean;
  /** The first amount that could be read either way, by the mark that it holds. */
  doubts: Partial<Record<DecimalMark, Question>>;
}

async function weigh({ rows }: Source, { index, heading }: Column): Promise<Evidence> {
  const evidence: Evidence = { index, proven: new Set(), foreign: false, doubts: {} };
  await forEachPaced(rows, ({ number, cells }) => {
    const text = cells[index] ?? '';
    const { point, comma, sign } = readAmount(text) ?? {};
    if (sign && sign !== BASE_CURRENCY) evidence.foreign = true;
    if (point === comma) return;
    if (!point || !comma) {
      evidence.proven.add(point ? 'point' : 'comma');
      return;
    }
    evidence.doubts[text.includes(',') ? 'comma' : 'point'] ??= {
      choice: 'decimal',
      doubt: `The amount ${quote(text)} in row ${number}, under ${quote(heading)}, could be ${point} or ${comma}.`,
      options: { point: `${point} (decimal point)`, comma: `${comma} (decimal comma)` },
    };
  });
  return evidence;
}

export interface AmountColumns {
  /** The columns where some amount names a foreign currency. */
  foreign: number[];
  /** For the amounts that could be read either way. The others need no mark. */
  marks: Map<number, DecimalMark>;
  question: Question | null;
}

/** Each column is read with the mark that its own amounts prove. Where they prove none, or both, a person is asked. */
export async function readAmountColumns(
  source: Source,
  columns: Column[],
  chosen: DecimalMark | undefined,
): Promise<AmountColumns> {
  const all: Evidence[] = [];
  for (const column of columns) all.push(await weigh(source, column));
  const anyProves = (mark: DecimalMark): boolean => all.some(({ proven }) => proven.has(mark));
  // Money has no third decimal, so `1,250` is in doubt only where something hints at decimal commas.
  const commasGroup = !anyProves('comma') && (!source.semicolons || anyProves('point'));

  const foreign = all.filter((each) => each.foreign).map(({ index }) => index);
  const found: AmountColumns = { foreign, marks: new Map(), question: null };
  for (const { index, proven, doubts } of all) {
    // A workbook's numbers say nothing about the marks in the text typed among them.
    if (source.format === 'xlsx' && doubts.point && !proven.has('comma')) proven.clear();
    const [only] = proven.size === 1 ? proven : [];
    const mark = only ?? chosen ?? (commasGroup && !doubts.point ? 'point' : null);
    if (mark) found.marks.set(index, mark);
    if (!only && (doubts.point ?? !commasGroup)) found.question ??= doubts.point ?? doubts.comma ?? null;
  }
  return found;
}
