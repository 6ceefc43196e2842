import type { DecimalText } from '#shared/currency.ts';
import type { Day } from '#shared/days.ts';

/** What can be written. A string stays text, whatever it looks like. A number is its digits, so no float touches it. */
export type Cell = string | null | { number: DecimalText } | { amount: DecimalText } | { day: Day };
