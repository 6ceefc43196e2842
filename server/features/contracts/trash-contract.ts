import { type Context, inTransaction, testFlag } from '#server/platform/context.ts';
import type { Prisma } from '#server/platform/db/client.ts';
import { found, wrongState } from '#server/platform/errors.ts';
import { recordEvent } from '#server/platform/events.ts';
import { visibleClients } from '../clients/read-clients.ts';
import { requireContract, visibleContracts } from './read-contracts.ts';

export function restorableContracts(ctx: Context): Prisma.ContractWhereInput {
  return { trashedAt: { not: null }, testUserId: testFlag(ctx), client: visibleClients() };
}

/** Only a draft: one that was sent is withdrawn instead. */
export function trashContract(ctx: Context, id: string): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    const [contract] = await ctx.db.contract.updateManyAndReturn({
      where: { ...visibleContracts(ctx), id, status: 'draft' },
      data: { trashedAt: ctx.clock.now(), version: { increment: 1 } },
    });
    if (!contract)
      throw wrongState('contract', (await requireContract(ctx, id)).status, 'moved to the trash');
    await recordEvent(ctx, 'contract.trashed', contract, { number: contract.number });
  });
}

export function restoreContract(ctx: Context, id: string): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    const [restored] = await ctx.db.contract.updateManyAndReturn({
      where: { ...restorableContracts(ctx), id },
      data: { trashedAt: null, version: { increment: 1 } },
    });
    const contract = found(restored, 'contract');
    await recordEvent(ctx, 'contract.restored', contract, { number: contract.number });
  });
}
