import type { Cell } from '#server/platform/tables/cell.ts';
import { type Currency, type DecimalText, formatAmount, type Minor } from '#shared/currency.ts';
import { type Day, type Instant, manilaDay } from '#shared/days.ts';

export function amountCell(amount: Minor | null, currency?: Currency): Cell {
  return amount === null ? null : { amount: formatAmount(amount, currency).replaceAll(',', '') };
}

export function numberCell(number: number | DecimalText | null): Cell {
  return number === null ? null : { number: String(number) };
}

export function dayCell(day: Day | null): Cell {
  return day && { day };
}

export function createdCell({ createdAt }: { createdAt: Instant }): Cell {
  return { day: manilaDay(createdAt) };
}

/** `bank_transfer` → `Bank transfer`, unless the screen has another word for it. */
export function wordCell<Code extends string>(code: Code, words: Partial<Record<Code, string>> = {}): Cell {
  return words[code] ?? code.charAt(0).toUpperCase() + code.slice(1).replaceAll('_', ' ');
}
