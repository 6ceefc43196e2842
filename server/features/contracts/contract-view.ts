import { today } from '#server/platform/clock.ts';
import type { Context } from '#server/platform/context.ts';
import type { Prisma } from '#server/platform/db/client.ts';
import type { Contract, ContractStatus } from '#server/platform/generated/client.ts';
import { dateToDay, type Day, type Instant } from '#shared/days.ts';
import { CLIENT_REF, type ClientRef } from '../clients/client-view.ts';
import { NUMBER_REF, type NumberRef } from '../quotes/quote-view.ts';
import { PERSON_REF, personRef, type PersonRef } from '../users/user-view.ts';

export const UNANSWERED: ContractStatus[] = ['sent', 'viewed'];

export const SUMMARY_SELECT = {
  id: true,
  number: true,
  clientId: true,
  client: CLIENT_REF,
  owner: PERSON_REF,
  title: true,
  status: true,
  signByDate: true,
  sentAt: true,
  signedAt: true,
  createdAt: true,
} satisfies Prisma.ContractSelect;

export const CONTRACT_INCLUDE = {
  client: true,
  owner: PERSON_REF,
  booking: NUMBER_REF,
  quote: { select: { id: true, number: true, enquiryId: true, booking: NUMBER_REF } },
} satisfies Prisma.ContractInclude;
export type WholeContract = Prisma.ContractGetPayload<{ include: typeof CONTRACT_INCLUDE }>;

/** A contract expires when its last day ends, not when the daily run gets to it. */
export function statusNow(ctx: Context, contract: Pick<Contract, 'status' | 'signByDate'>): ContractStatus {
  const lastDay = dateToDay(contract.signByDate);
  const isLate = UNANSWERED.includes(contract.status) && lastDay !== null && lastDay < today(ctx.clock);
  return isLate ? 'expired' : contract.status;
}

export interface ContractSummary extends NumberRef {
  clientId: string;
  client: ClientRef;
  owner: PersonRef;
  title: string;
  status: ContractStatus;
  signByDate: Day | null;
  sentAt: Instant | null;
  signedAt: Instant | null;
  createdAt: Instant;
}

export function contractSummary(
  ctx: Context,
  contract: Prisma.ContractGetPayload<{ select: typeof SUMMARY_SELECT }>,
): ContractSummary {
  const { id, number, clientId, client, title } = contract;
  return {
    id,
    number,
    clientId,
    title,
    client: { id: client.id, name: client.name },
    owner: personRef(contract.owner),
    status: statusNow(ctx, contract),
    signByDate: dateToDay(contract.signByDate),
    sentAt: contract.sentAt?.toISOString() ?? null,
    signedAt: contract.signedAt?.toISOString() ?? null,
    createdAt: contract.createdAt.toISOString(),
  };
}

export interface Signature {
  name: string;
  at: Instant;
  drawing: string | null;
}

export function signatureOf({ signedAt, signerName, drawing }: Contract): Signature | null {
  return signedAt && signerName ? { name: signerName, at: signedAt.toISOString(), drawing } : null;
}
