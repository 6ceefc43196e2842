import type { Contract } from '#server/platform/generated/client.ts';
import type { Blocks } from '#server/platform/pdf/document.ts';
import { formatInstant } from '#shared/days.ts';
import { stamp } from './contract-pdf.ts';
import { trail } from './trail.ts';

export const TEXT_FILE = 'contract.txt';

/** The last page of a signed contract, from the evidence alone. */
export function certificate(contract: Contract, signedAt: Date): Blocks {
  const { number, title, signerName, sentAt, viewedAt } = contract;
  const steps = [...trail.parse(contract.trail), { what: `Signed by ${signerName}`, at: signedAt }];
  return [
    { type: 'heading', text: 'Certificate of electronic signature', aside: number, newPage: true },
    {
      type: 'facts',
      facts: [
        ['Contract', title],
        ['SHA-256 of the text', contract.textHash],
        ['Issued to', contract.clientName],
        ['Issued', sentAt && stamp(sentAt)],
        ['First viewed', viewedAt && stamp(viewedAt)],
        ['Signed', stamp(signedAt)],
        ['Signed by', signerName],
        ['Signature', contract.drawing ? 'Drawn on screen, with a typed name' : 'Typed name'],
        ['IP address', contract.signerAddress],
        ['Browser', contract.signerBrowser],
      ],
    },
    { type: 'note', heading: 'Consent given', text: contract.consent ?? '' },
    {
      type: 'table',
      columns: [{ heading: 'Manila time (UTC+8)', width: 130 }, { heading: 'Event' }],
      rows: steps.map(({ what, at }) => [formatInstant(at), what]),
    },
    {
      type: 'paragraph',
      quiet: true,
      text: `The signer reached this contract through a private link. The exact text is attached to this PDF as ${TEXT_FILE}, and the SHA-256 above is that file’s. The PDF carries a digital seal, which any change to it breaks.`,
    },
  ];
}
