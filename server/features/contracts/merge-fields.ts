import { isHeading } from '#shared/contract-text.ts';
import { MERGE_FIELDS, type MergeField } from '#shared/features/contracts.ts';
import { nameFields, replaceFields } from '#shared/merge-fields.ts';

export type MergeValues = Partial<Record<MergeField, string | null>>;

export interface Wording {
  title: string;
  body: string;
}

export interface FilledText extends Wording {
  /** As they were typed. They stay so in the text. */
  unknown: string[];
  empty: MergeField[];
}

const isField = (name: string): name is MergeField => Object.hasOwn(MERGE_FIELDS, name);
const oneLine = (text: string): string => text.replace(/\s+/g, ' ');

/** One pass, so that a value is never read as a field or as a heading. */
export function fillFields({ title, body }: Wording, values: MergeValues): FilledText {
  const unknown = new Set<string>();
  const empty = new Set<MergeField>();

  const fill = (text: string): string =>
    replaceFields(text, (name, typed) => {
      const value = isField(name) && values[name]?.trim();
      if (value) return value.replace(/\r\n?/g, '\n');
      if (isField(name)) empty.add(name);
      else unknown.add(typed);
      return typed;
    });
  const fillLine = (line: string): string =>
    isHeading(line) ? oneLine(fill(line)) : fill(line).replace(/^# /gm, ' # ');

  const filled = { title: oneLine(fill(title)), body: body.split('\n').map(fillLine).join('\n') };
  return { ...filled, unknown: [...unknown], empty: [...empty] };
}

/** What keeps a text from being sent, in sentences. Null when nothing does. */
export function describeGaps({ unknown, empty }: Pick<FilledText, 'unknown' | 'empty'>): string | null {
  const labelled = empty.map((field) => `{{${field}}} (${MERGE_FIELDS[field]})`);
  const sentences = [
    unknown.length > 0 &&
      `${nameFields(unknown)} ${unknown.length > 1 ? 'are not merge fields' : 'is not a merge field'}.`,
    empty.length > 0 && `${nameFields(labelled)} ${empty.length > 1 ? 'are' : 'is'} empty.`,
  ];
  return sentences.filter(Boolean).join(' ') || null;
}
