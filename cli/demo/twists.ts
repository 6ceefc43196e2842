import { required } from './dice.ts';
import { type Api, pesos } from './office.ts';
import { ACCOUNTS } from './opening.ts';
import type { Sale } from './sale-state.ts';

async function makeChange(api: Api, change: Parameters<Api['changes']['preview']>[0]): Promise<void> {
  const { fingerprint } = await api.changes.preview(change);
  await api.changes.make({ ...change, fingerprint, idempotencyKey: change.bookingId });
}

/** A change that adds to the bill, or a cancellation with its penalty and refund. */
export function planTwist({ office, catalogue, story, made }: Sale): void {
  if (!story.twist) return;
  const [twist, day] = story.twist;

  if (twist === 'changed') {
    return office.on(day, 'manager', (api) =>
      makeChange(api, {
        bookingId: made.bookingId,
        kind: 'change',
        reason: 'Jerome wants to surprise Kristine with a dinner on the sandbar',
        add: [
          {
            ...catalogue.price(['', 'resorts', 4800, 3700]),
            description: 'Private sandbar dinner',
            quantity: '2',
            startDate: office.date(story.departs + 2),
          },
        ],
      }),
    );
  }

  office.on(day, 'manager', async (api) => {
    const { lines } = await api.bookings.get({ id: made.bookingId });
    await makeChange(api, {
      bookingId: made.bookingId,
      kind: 'cancel_booking',
      reason: 'Her sister’s operation was moved to that week',
      lines: [{ saleLineId: required(lines[0], 'an airfare').id, penalty: pesos(10_500) }],
      fee: pesos(1500),
    });
  });
  office.on(day + 4, 'accountant', async (api) => {
    const { refunds } = await api.changes.open({ bookingId: made.bookingId });
    for (const { paymentId, amount } of refunds) {
      const reason = 'Cancelled, less the airline’s penalty and our fee';
      await api.payments.refund({
        paymentId,
        amount,
        reason,
        idempotencyKey: paymentId,
        cashAccountId: ACCOUNTS.bank,
      });
    }
  });
}
