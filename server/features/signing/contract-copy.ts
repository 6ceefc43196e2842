import type { Context } from '#server/platform/context.ts';
import { found } from '#server/platform/errors.ts';
import { readStoredFile } from '#server/platform/storage/stored-files.ts';
import { statusNow, type WholeContract } from '../contracts/contract-view.ts';
import { textOf } from '../contracts/get-contract.ts';
import { drawContract } from './contract-pdf.ts';
import { sealContract } from './seal-contract.ts';

/** Always the same bytes, even when it is asked for before the worker has got to it. */
export async function sealedCopy(ctx: Context, id: string): Promise<Buffer> {
  await sealContract(ctx, id);
  const contract = await ctx.db.contract.findUnique({ where: { id }, select: { sealedFileId: true } });
  return (await readStoredFile(ctx, found(contract?.sealedFileId, 'signed copy'))).bytes;
}

export async function contractCopy(ctx: Context, contract: WholeContract): Promise<Buffer> {
  if (contract.status === 'signed') return sealedCopy(ctx, contract.id);
  return drawContract(ctx, {
    ...contract,
    ...(await textOf(ctx, contract)),
    status: statusNow(ctx, contract),
    clientName: contract.clientName ?? contract.client.name,
  });
}
