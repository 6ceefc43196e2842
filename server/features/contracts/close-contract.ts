import { today } from '#server/platform/clock.ts';
import { type Context, inTransaction } from '#server/platform/context.ts';
import { wrongState } from '#server/platform/errors.ts';
import { recordEvent } from '#server/platform/events.ts';
import type { Contract } from '#server/platform/generated/client.ts';
import { dayToDate } from '#shared/days.ts';
import { linkTo } from '#shared/links.ts';
import { revokeClientLinks } from '../client-links/links.ts';
import { type Notice, notify } from '../notifications/notify.ts';
import { ownerOrManagers } from '../users/recipients.ts';
import { UNANSWERED } from './contract-view.ts';
import { requireContract, visibleContracts } from './read-contracts.ts';

/** Call it in the transaction that settles the contract, so that the owner is told once. */
export async function tellOwner(
  ctx: Context,
  { id, number, clientId, clientName, ownerId, testUserId }: Contract,
  notice: Pick<Notice, 'type' | 'priority' | 'title' | 'message'>,
): Promise<void> {
  if (testUserId) return;
  await notify(ctx, await ownerOrManagers(ctx, ownerId, 'crm:view'), {
    ...notice,
    sharedMessage: `${number}, for ${clientName}.`,
    needs: 'crm:view',
    clientId,
    actionUrl: linkTo.contract(id),
    actionText: 'View contract',
    metadata: { contractId: id, contractNumber: number, clientName },
  });
}

export function withdrawContract(ctx: Context, id: string): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    const [contract] = await ctx.db.contract.updateManyAndReturn({
      where: { ...visibleContracts(ctx), id, status: { in: UNANSWERED } },
      data: { status: 'withdrawn', version: { increment: 1 } },
    });
    if (!contract) throw wrongState('contract', (await requireContract(ctx, id)).status, 'withdrawn');
    await revokeClientLinks(ctx, id);
    await recordEvent(ctx, 'contract.withdrawn', contract, { number: contract.number });
  });
}

export async function expireContracts(ctx: Context): Promise<void> {
  const overdue = { status: { in: UNANSWERED }, signByDate: { lt: dayToDate(today(ctx.clock)) } };
  for (const { id } of await ctx.db.contract.findMany({ where: overdue, select: { id: true } })) {
    await inTransaction(ctx, async (ctx) => {
      const [contract] = await ctx.db.contract.updateManyAndReturn({
        where: { ...overdue, id },
        data: { status: 'expired', version: { increment: 1 } },
      });
      if (!contract) return;
      const { number, clientName } = contract;
      await revokeClientLinks(ctx, id);
      await recordEvent(ctx, 'contract.expired', contract, { number });
      await tellOwner(ctx, contract, {
        type: 'warning',
        priority: 'medium',
        title: 'Contract expired',
        message: `${clientName} did not sign ${number} in time.`,
      });
    });
  }
}
