import { expect } from 'vitest';
import type { TestApp } from '#tests/support/app.ts';

/** What the triggers keep on each sale line is what its invoices say. */
export async function expectBillingToAgree(db: TestApp['db']) {
  for (const line of await db.saleLine.findMany({
    include: { invoiceLines: { include: { invoice: true } } },
  })) {
    const statuses = line.invoiceLines.map(({ invoice }) => invoice.status);
    const unissued = statuses.includes('draft') ? 'drafted' : 'unbilled';
    expect(line.billing, line.description).toBe(
      statuses.includes('sent') || statuses.includes('paid') ? 'issued' : unissued,
    );
  }
}
