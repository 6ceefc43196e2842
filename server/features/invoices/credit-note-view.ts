import type { CreditNote, CreditNoteLine, InvoiceLine } from '#server/platform/generated/client.ts';
import { type Minor, sum } from '#shared/currency.ts';
import { dateToDay, type Day } from '#shared/days.ts';
import type { NumberRef } from '../quotes/quote-view.ts';

export interface CreditNoteView extends NumberRef {
  date: Day;
  reason: string;
  /** In its invoice's currency. */
  total: Minor;
  isVoid: boolean;
  voidReason: string | null;
}

export function creditNoteView({
  id,
  number,
  date,
  reason,
  total,
  voidedAt,
  voidReason,
}: CreditNote): CreditNoteView {
  return {
    id,
    number,
    reason,
    voidReason,
    date: dateToDay(date),
    total: Number(total),
    isVoid: voidedAt !== null,
  };
}

/** A line's price less its live credits. */
export function leftToCredit(
  line: InvoiceLine & { credits: CreditNoteLine[] },
): Record<'amount' | 'baseAmount', Minor> {
  const left = (field: 'amount' | 'baseAmount'): Minor =>
    Number(line[field]) - sum(line.credits.map((credit) => Number(credit[field])));
  return { amount: left('amount'), baseAmount: left('baseAmount') };
}
