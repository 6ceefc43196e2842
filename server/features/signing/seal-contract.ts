import * as z from 'zod';
import type { Context } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import type { Contract } from '#server/platform/generated/client.ts';
import { sealPdf } from '#server/platform/pdf-seal/seal-pdf.ts';
import { jobType } from '#server/platform/queue/jobs.ts';
import { storeFile } from '#server/platform/storage/stored-files.ts';
import { id } from '#shared/fields.ts';
import { hashedText } from '../contracts/send-contract.ts';
import { certificate, TEXT_FILE } from './certificate.ts';
import { drawContract } from './contract-pdf.ts';
import { readSealKey } from './seal-key.ts';

export const sealContractJob = jobType('seal', z.object({ contractId: id }));

const UNSEALED = { status: 'signed', sealedFileId: null } as const;
const CONTRACTS_PER_SWEEP = 100;

export async function unsealedContracts(ctx: Context): Promise<{ contractId: string }[]> {
  const rows = await ctx.db.contract.findMany({
    where: UNSEALED,
    select: { id: true },
    take: CONTRACTS_PER_SWEEP,
  });
  return rows.map(({ id }) => ({ contractId: id }));
}

async function makeSealedPdf(ctx: Context, contract: Contract, signedAt: Date): Promise<Buffer> {
  const pdf = await drawContract(ctx, contract, certificate(contract, signedAt));
  return sealPdf(pdf, await readSealKey(ctx), {
    reason: `Contract ${contract.number} was signed electronically`,
    at: ctx.clock.now(),
    attachment: { name: TEXT_FILE, text: hashedText(contract) },
  });
}

/** The worker and a download may both get here. Each makes a PDF, and only the first is kept. */
export async function sealContract(ctx: Context, id: string): Promise<void> {
  const contract = await ctx.db.contract.findUnique({ where: { id } });
  if (!contract?.signedAt || contract.sealedFileId) return;
  const pdf = await makeSealedPdf(ctx, contract, contract.signedAt);
  const lostRace = new AppError('ALREADY_SIGNED');
  await storeFile(ctx, pdf, async (ctx, file) => {
    const { count } = await ctx.db.contract.updateMany({
      where: { ...UNSEALED, id },
      data: { sealedFileId: file.id },
    });
    if (count === 0) throw lostRace;
  }).catch((error: unknown) => {
    if (error !== lostRace) throw error;
  });
}
