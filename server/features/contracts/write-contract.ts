import { inTransaction, testFlag, type UserContext } from '#server/platform/context.ts';
import { AppError, wrongState } from '#server/platform/errors.ts';
import { recordEvent } from '#server/platform/events.ts';
import { nextNumber } from '#server/platform/numbering.ts';
import { searchText } from '#server/platform/search-text.ts';
import { lockRows } from '#server/platform/db/client.ts';
import type { CreateContractInput, UpdateContractInput } from '#shared/features/contracts.ts';
import { checkSource } from './contract-source.ts';
import { type ContractView, getContract } from './get-contract.ts';
import { requireContract } from './read-contracts.ts';

export function createContract(ctx: UserContext, input: CreateContractInput): Promise<ContractView> {
  return inTransaction(ctx, async (ctx) => {
    const source = await checkSource(ctx, input);
    const number = await nextNumber(ctx, 'CON');
    const contract = await ctx.db.contract.create({
      data: {
        ...input,
        ...source,
        number,
        ownerId: ctx.actor.id,
        searchText: searchText(number, input.title),
        testUserId: testFlag(ctx),
        createdAt: ctx.clock.now(),
      },
    });
    await recordEvent(ctx, 'contract.created', contract, { number });
    return getContract(ctx, contract.id);
  });
}

/** Only a draft. It stays with its client, and with its quote and booking. */
export function updateContract(ctx: UserContext, input: UpdateContractInput): Promise<ContractView> {
  const { id, version, title, body, daysToSign, optionPosition } = input;
  return inTransaction(ctx, async (ctx) => {
    await lockRows(ctx.db, 'Contract', [id]);
    const contract = await requireContract(ctx, id);
    const { number, status } = contract;
    if (status !== 'draft') throw wrongState('contract', status, 'changed');
    if (contract.version !== version) throw new AppError('STALE_VERSION', { record: 'contract' });
    await ctx.db.contract.update({
      where: { id },
      data: {
        title,
        body,
        daysToSign,
        optionPosition,
        searchText: searchText(number, title),
        version: { increment: 1 },
      },
    });
    await recordEvent(ctx, 'contract.updated', contract, { number });
    return getContract(ctx, id);
  });
}
