import type { Prisma } from '#server/platform/db/client.ts';
import { type Currency, type Minor, sum } from '#shared/currency.ts';
import { convert } from '#shared/money.ts';

/** A booking's payments that still wait for its invoice. */
export const HELD_DEPOSITS = {
  where: { deposit: { gt: 0 } },
  select: { deposit: true, depositRate: true, currency: true, exchangeRate: true },
} satisfies Prisma.Booking$paymentsArgs;

interface Booking {
  currency: Currency;
  payments: Prisma.PaymentGetPayload<typeof HELD_DEPOSITS>[];
}

/** In the booking's currency, each at the rates of the day it was paid. */
export function depositsHeld(booking: Booking): Minor {
  return sum(
    booking.payments.map(({ deposit, depositRate, currency, exchangeRate }) =>
      convert(
        Number(deposit),
        { currency, exchangeRate: exchangeRate.toFixed() },
        { currency: booking.currency, exchangeRate: (depositRate ?? exchangeRate).toFixed() },
      ),
    ),
  );
}
