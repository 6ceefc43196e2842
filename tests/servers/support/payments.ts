import { setTimeout as pause } from 'node:timers/promises';
import { expect, onTestFinished } from 'vitest';
import { payment } from '#tests/support/sales.ts';
import type { Api } from './api.ts';
import type { Command } from './command.ts';
import { INVOICE_TOTAL, type Sale } from './sale.ts';
import { query } from './sandbox.ts';

interface Acknowledged {
  id: string;
  number: string;
  amount: number;
}

/**
 * Cashiers who record payments of a few centavos without a break. One that fails is sent again under the same key,
 * as a form would. One that was acknowledged is never sent again, so its loss would show.
 */
export function streamPayments(sale: Sale, cashiers: Api[] = [sale.admin, sale.admin, sale.admin]) {
  const acknowledged: Acknowledged[] = [];
  const failures = new Set<string>();
  let begun = 0;
  let isOpen = true;
  let isAbandoned = false;
  onTestFinished(() => void (isAbandoned = true));

  async function record(api: Api, input: ReturnType<typeof payment>) {
    try {
      const { id, number } = await api.payments.record.mutate(input);
      acknowledged.push({ id, number, amount: input.amount });
    } catch (error) {
      failures.add(error.data?.reason ?? 'no answer');
      await pause(50);
      if (!isAbandoned) await record(api, input);
    }
  }

  async function work(api: Api) {
    await record(api, payment(sale.invoice, 1 + (begun++ % 97)));
    if (isOpen && !isAbandoned) await work(api);
  }
  for (const api of cashiers) void work(api);

  return {
    /** The reasons given so far. */
    failures,
    more(server: Command, count: number) {
      const wanted = acknowledged.length + count;
      return server.until(`took ${count} more payments`, () => acknowledged.length >= wanted);
    },
    async finish(server: Command) {
      isOpen = false;
      await server.until('took the last payments', () => acknowledged.length === begun);
      return acknowledged;
    },
  };
}

/** The database holds these payments and no other, numbered without a gap, and the invoice and journal agree. */
export async function expectBooks(read: (sql: string) => Promise<any[]>, acknowledged: Acknowledged[]) {
  const stored = await read(`SELECT id, number, amount::int FROM "Payment" ORDER BY id`);
  expect(stored).toEqual(acknowledged.toSorted((a, b) => (a.id < b.id ? -1 : 1)));
  expect(
    await read(`SELECT split_part(number, '-', 2) FROM "Payment" GROUP BY 1
      HAVING max(split_part(number, '-', 3)::int) <> count(*)`),
    'years with a gap in their numbers',
  ).toEqual([]);
  expect(
    await read(`SELECT "entryId" FROM "JournalLine" GROUP BY 1 HAVING sum(amount) <> 0`),
    'entries that do not balance',
  ).toEqual([]);

  const paid = acknowledged.reduce((total, { amount }) => total + amount, 0);
  const [books] = await read(`SELECT
    (SELECT sum(amount) FROM "JournalLine" WHERE account = 'cash')::int AS cash,
    (SELECT sum(amount) FROM "JournalLine" WHERE account = 'receivable')::int AS receivable,
    (SELECT sum(amount) FROM "Allocation")::int AS allocated,
    (SELECT sum(balance) FROM "Invoice")::int AS balance,
    (SELECT count(*) FROM "Event" WHERE type = 'payment.verified')::int AS events`);
  const owed = INVOICE_TOTAL - paid;
  expect(books).toEqual({
    cash: paid,
    receivable: owed,
    allocated: paid,
    balance: owed,
    events: acknowledged.length,
  });
}

/** The same on a server, and then that the workers tell the booking's owner of each payment once. */
export async function expectBooksAndNotices(databaseUrl: string, acknowledged: Acknowledged[]) {
  const read = (sql: string) => query(databaseUrl, sql);
  await expectBooks(read, acknowledged);
  const told = async () =>
    (
      await read(`SELECT (SELECT count(*) FROM "Event" WHERE pending)::int AS pending,
        (SELECT count(*) FROM "Notification"
          WHERE title = 'Payment received' AND "userId" = (SELECT "ownerId" FROM "Client"))::int AS notices`)
    )[0];
  await expect
    .poll(told, { timeout: 120_000, interval: 200 })
    .toEqual({ pending: 0, notices: acknowledged.length });
}
