import type { Context } from '#server/platform/context.ts';
import type { Contract } from '#server/platform/generated/client.ts';
import type { Block, Blocks } from '#server/platform/pdf/document.ts';
import { renderPdf } from '#server/platform/pdf/render-pdf.ts';
import { passagesOf } from '#shared/contract-text.ts';
import { formatDay, formatInstant, manilaDay } from '#shared/days.ts';
import { PAD } from '#shared/features/signature.ts';
import { readLetterhead } from '../settings/letterhead.ts';

export function stamp(instant: Date | string): string {
  return `${formatInstant(instant)} Manila time`;
}

/** The path has been checked to hold only M, L and digits. */
function picture(drawing: string): Buffer {
  const { width, height } = PAD;
  const pen = 'fill="none" stroke="#14284b" stroke-width="4" stroke-linecap="round" stroke-linejoin="round"';
  return Buffer.from(
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}"><path d="${drawing}" ${pen}/></svg>`,
  );
}

function signatureBlock({ signerName, signedAt, drawing }: Contract): Block {
  if (!signerName || !signedAt) return { type: 'note', text: 'This copy has not been signed.' };
  return {
    type: 'signature',
    name: signerName,
    image: drawing ? picture(drawing) : null,
    details: [`Signed electronically on ${stamp(signedAt)}`],
  };
}

/** `contract` carries the text as the client reads it. */
export async function drawContract(ctx: Context, contract: Contract, appendix: Blocks = []): Promise<Buffer> {
  const { number, title, body, status, sentAt, signedAt } = contract;
  const letterhead = await readLetterhead(ctx);
  return renderPdf({
    title: `Contract ${number}`,
    letterhead,
    createdAt: signedAt ?? ctx.clock.now(),
    watermark: contract.testUserId ? 'TEST' : status === 'draft' ? 'DRAFT' : null,
    blocks: [
      {
        type: 'title',
        text: title,
        mark: ['declined', 'expired', 'withdrawn'].includes(status) ? status : null,
        facts: [
          ['Contract', number],
          ['Issued', sentAt && formatDay(manilaDay(sentAt))],
        ],
      },
      {
        type: 'parties',
        parties: [
          { role: 'Client', name: contract.clientName ?? '' },
          { role: 'Agency', name: contract.agencyName ?? letterhead.name },
        ],
      },
      ...passagesOf(body).map(({ isHeading, text }): Block => ({
        type: isHeading ? 'heading' : 'paragraph',
        text,
      })),
      signatureBlock(contract),
      ...appendix,
    ],
  });
}
