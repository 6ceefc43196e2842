import { startOf } from '#shared/mail-html.ts';
import { conceal } from './conceal.ts';

const MAX_TEXT_LENGTH = 500;
const MAX_RESULT_LENGTH = 32_000;
/** Tried in turn, until the result fits. */
const LIST_LENGTHS = [100, 50, 20, 5, 1];

/** What the model reads of a tool's result: JSON with nothing secret, and of a bounded size. */
export function resultForModel(result: object, passports: readonly RegExp[]): string {
  let json = '';
  for (const most of LIST_LENGTHS) {
    json = JSON.stringify(result, (_, value: unknown) => {
      // Hidden before it is cut, or half of a number would no longer be recognised.
      if (typeof value === 'string') return startOf(conceal(value, passports), MAX_TEXT_LENGTH);
      if (!Array.isArray(value) || value.length <= most) return value;
      return [...(value as unknown[]).slice(0, most), `${value.length - most} more were left out`];
    });
    if (json.length <= MAX_RESULT_LENGTH) break;
  }
  return json;
}
