import { AppError } from '#server/platform/errors.ts';
import { formatMoney, MAX_AMOUNT, type Minor } from '#shared/currency.ts';

/** Each input is within the limit by itself, but quantities, rates and sums can carry a result past it. */
export function checkWithinLimit(amounts: readonly Minor[], field: string): void {
  if (amounts.some((amount) => amount > MAX_AMOUNT)) {
    throw new AppError('AMOUNT_TOO_LARGE', { limit: formatMoney(MAX_AMOUNT) }, field);
  }
}
