import { randomUUID } from 'node:crypto';
import { expect } from 'vitest';
import { followPayments } from '#server/features/loyalty/follow-payments.ts';
import { handleEvent } from '#server/platform/events.ts';
import type { TestApp } from '#tests/support/app.ts';
import type { Api } from '#tests/support/browser.ts';
import { pesos } from '#tests/support/sales.ts';

/** Short ways to do what loyalty tests keep doing. With `settle: false`, the worker has not seen the money yet. */
export function loyaltyActs(app: TestApp, api: () => Api) {
  async function deliver() {
    for (const { id } of await app.db.event.findMany({ where: { pending: true }, orderBy: { id: 'asc' } }))
      await handleEvent(app.ctx, [followPayments], String(id));
  }

  return {
    join: async (fields = {}) => {
      const { id: clientId } = await api().clients.create.mutate({ name: 'Luz Abad', ...fields });
      return { clientId, id: (await api().loyalty.enrol.mutate({ clientId })).id };
    },
    pay: async ({ clientId }: { clientId: string }, amount: number, { settle = true } = {}) => {
      const input = { clientId, amount: pesos(amount), idempotencyKey: randomUUID(), allocations: [] };
      const paid = await api().payments.record.mutate({ ...input, method: 'cash' });
      if (settle) await deliver();
      return paid;
    },
    refund: async ({ id }: { id: string }, amount: number, { settle = true } = {}) => {
      const input = {
        paymentId: id,
        amount: pesos(amount),
        reason: 'Changed plans',
        idempotencyKey: randomUUID(),
      };
      const refund = await api().payments.refund.mutate(input);
      if (settle) await deliver();
      return refund;
    },
    request: async ({ id }: { id: string }, terms: { miles: number; stock?: number; value?: number }) => {
      const reward = await api().loyalty.rewards.create.mutate({ name: 'Voucher', ...terms });
      return api().loyalty.redemptions.request.mutate({
        memberId: id,
        rewardId: reward.id,
        idempotencyKey: randomUUID(),
      });
    },
    standing: async ({ clientId }: { clientId: string }) => {
      const member = await api().loyalty.get.query({ clientId });
      return [member?.balance, member?.tier];
    },
    /** One of each, however many people got it. */
    notices: (type: string) =>
      app.db.notification.findMany({
        where: { type: 'loyalty', metadata: { path: ['type'], equals: type } },
        distinct: ['message', 'createdAt'],
        orderBy: { id: 'asc' },
      }),
  };
}

/** Each balance is the sum of its ledger, and its lots hold that much. */
export async function expectMilesToAgree({ db }: TestApp) {
  for (const { id, clientId, balance } of await db.member.findMany({ where: { mergedIntoId: null } })) {
    const entries = await db.mileEntry.aggregate({ where: { member: { clientId } }, _sum: { miles: true } });
    const lots = await db.mileLot.aggregate({ where: { memberId: id }, _sum: { remaining: true } });
    expect([entries._sum.miles ?? 0, lots._sum.remaining ?? 0]).toEqual([balance, Math.max(0, balance)]);
  }
}
