import type { Context } from '#server/platform/context.ts';
import type { Instant } from '#shared/days.ts';
import type { NumberRef } from '../quotes/quote-view.ts';
import { mayEmailContract } from './contract-mail.ts';
import {
  type ContractSummary,
  contractSummary,
  type Signature,
  signatureOf,
  type WholeContract,
} from './contract-view.ts';
import { fillContract, type Preview, previewOf } from './fill-contract.ts';
import type { Wording } from './merge-fields.ts';
import { requireContract } from './read-contracts.ts';

export interface ContractView extends ContractSummary {
  body: string;
  /** As it was typed, with its merge fields. */
  wording: Wording;
  /** As the client reads it. */
  text: Preview;
  quote: NumberRef | null;
  optionPosition: number | null;
  booking: NumberRef | null;
  daysToSign: number;
  viewedAt: Instant | null;
  remindedAt: Instant | null;
  declineReason: string | null;
  signature: Signature | null;
  /** Whether this user can email it from Lakbay. */
  canEmail: boolean;
  version: number;
}

export async function textOf(ctx: Context, contract: WholeContract): Promise<Preview> {
  const { title, body, status } = contract;
  return status === 'draft' ? previewOf(await fillContract(ctx, contract)) : { title, body, gaps: null };
}

export async function getContract(ctx: Context, id: string): Promise<ContractView> {
  const contract = await requireContract(ctx, id);
  const { body, quote, optionPosition, daysToSign, declineReason, version } = contract;
  return {
    ...contractSummary(ctx, contract),
    body,
    optionPosition,
    daysToSign,
    declineReason,
    version,
    wording: (contract.wording as Wording | null) ?? { title: contract.title, body },
    text: await textOf(ctx, contract),
    quote: quote && { id: quote.id, number: quote.number },
    booking: contract.booking ?? quote?.booking ?? null,
    viewedAt: contract.viewedAt?.toISOString() ?? null,
    remindedAt: contract.remindedAt?.toISOString() ?? null,
    signature: signatureOf(contract),
    canEmail: await mayEmailContract(ctx),
  };
}
