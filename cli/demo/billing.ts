import { percentOf } from '#shared/money.ts';
import { type Api, pesos } from './office.ts';
import { balanceDay, depositDay } from './quote.ts';
import type { Sale } from './sale-state.ts';

const WALLET_LIMIT = pesos(50_000);

/** An invoice in two halves, each paid a day before it is due. */
export function planBilling({ office, story, made, booked }: Sale): void {
  const { dice } = office;
  const { client, unpaid } = story;
  let invoiceId = '';

  async function pay(api: Api, part: 'Deposit' | 'Balance'): Promise<void> {
    const { total, balance } = await api.invoices.get({ id: invoiceId });
    const amount = part === 'Deposit' ? percentOf(total, '50') : balance;
    const usual = dice.pick(
      amount < WALLET_LIMIT
        ? (['gcash', 'gcash', 'cash', 'maya'] as const)
        : (['bank_transfer', 'bank_transfer', 'bank_transfer', 'card'] as const),
    );
    const method = story.inDollars ? 'bank_transfer' : client.company ? 'cheque' : usual;
    await api.payments.record({
      clientId: made.clientId,
      amount,
      method,
      fee: method === 'card' ? percentOf(amount, '2.5') : null,
      reference: method === 'cash' ? null : String(dice.between(10_000_000, 99_999_999)),
      description: part,
      allocations: [{ invoiceId, amount }],
      idempotencyKey: `${part} ${invoiceId}`,
    });
  }

  office.on(booked, client.owner, async (api) => {
    invoiceId = (await api.invoices.createFromBooking({ bookingId: made.bookingId })).id;
    await api.invoices.issue({ id: invoiceId });
  });
  if (unpaid === 'deposit') return;
  // What an agent hands in waits for finance to verify it.
  office.on(depositDay(story) - 1, unpaid === 'handed_in' ? client.owner : 'bookkeeper', (api) =>
    pay(api, 'Deposit'),
  );
  if (!unpaid) office.on(balanceDay(story) - 1, 'bookkeeper', (api) => pay(api, 'Balance'));
}
