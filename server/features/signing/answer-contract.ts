import { type Context, enqueue, inTransaction } from '#server/platform/context.ts';
import { lockRows, type Prisma } from '#server/platform/db/client.ts';
import { AppError } from '#server/platform/errors.ts';
import { recordEvent } from '#server/platform/events.ts';
import type { Contract } from '#server/platform/generated/client.ts';
import type { RequestContext } from '#server/platform/http/guards.ts';
import { CONSENT } from '#shared/features/signature.ts';
import type { DeclineInput, SignInput } from '#shared/features/signing.ts';
import { revokeClientLinks } from '../client-links/links.ts';
import { tellOwner } from '../contracts/close-contract.ts';
import { awaitingSignature } from '../contracts/read-contracts.ts';
import { sealContractJob } from './seal-contract.ts';
import { asClient, contractBehind } from './signing-page.ts';
import { readTrail } from './trail.ts';

/** One conditional update: of two answers, or of an answer and a withdrawal, the database lets one through. */
async function answer(
  ctx: Context,
  id: string,
  data: Prisma.ContractUpdateManyMutationInput,
): Promise<Contract> {
  const [contract] = await ctx.db.contract.updateManyAndReturn({
    where: { ...awaitingSignature(ctx), id },
    data: { ...data, version: { increment: 1 } },
  });
  if (contract) return contract;
  const isSigned = await ctx.db.contract.count({ where: { id, status: 'signed' } });
  throw new AppError(isSigned ? 'ALREADY_SIGNED' : 'DEAD_CLIENT_LINK');
}

export async function signContract(ctx: RequestContext, { token, name, drawing }: SignInput): Promise<void> {
  const { id } = await contractBehind(ctx, token);
  await inTransaction(asClient(ctx), async (ctx) => {
    // So that nothing joins the trail between its reading and the signature.
    await lockRows(ctx.db, 'Contract', [id]);
    const contract = await answer(ctx, id, {
      status: 'signed',
      signedAt: ctx.clock.now(),
      signerName: name,
      signerAddress: ctx.address,
      signerBrowser: ctx.userAgent,
      consent: CONSENT,
      drawing,
      trail: await readTrail(ctx, id),
    });
    const { number, title } = contract;
    await recordEvent(ctx, 'contract.signed', contract, { number });
    await tellOwner(ctx, contract, {
      type: 'success',
      priority: 'high',
      title: 'Contract signed',
      message: `${name} signed ${number}, ${title}.`,
    });
    enqueue(ctx, sealContractJob, { contractId: id });
  });
}

export async function declineContract(ctx: RequestContext, { token, reason }: DeclineInput): Promise<void> {
  const { id } = await contractBehind(ctx, token);
  await inTransaction(asClient(ctx), async (ctx) => {
    const contract = await answer(ctx, id, { status: 'declined', declineReason: reason });
    const { number, clientName } = contract;
    await revokeClientLinks(ctx, id);
    await recordEvent(ctx, 'contract.declined', contract, { number, reason });
    await tellOwner(ctx, contract, {
      type: 'warning',
      priority: 'high',
      title: 'Contract declined',
      message: `${clientName} declined ${number}: ${reason}`,
    });
  });
}
