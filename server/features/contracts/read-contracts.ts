import { today } from '#server/platform/clock.ts';
import { type Context, testFlag } from '#server/platform/context.ts';
import type { Prisma } from '#server/platform/db/client.ts';
import { found } from '#server/platform/errors.ts';
import { NEWEST_FIRST, readPage } from '#server/platform/paging.ts';
import { dayToDate } from '#shared/days.ts';
import type { ListContractsInput } from '#shared/features/contracts.ts';
import type { Page } from '#shared/lists.ts';
import { lookUpRecords } from '../clients/client-search.ts';
import { OF_TRASHED_CLIENT } from '../clients/read-clients.ts';
import {
  CONTRACT_INCLUDE,
  type ContractSummary,
  contractSummary,
  SUMMARY_SELECT,
  UNANSWERED,
  type WholeContract,
} from './contract-view.ts';

// A client in the trash takes their contracts along, but for signed ones, which are a matter of record.
const GONE_WITH_CLIENT: Prisma.ContractWhereInput = { status: { not: 'signed' }, ...OF_TRASHED_CLIENT };

function liveContracts(ctx: Context): Prisma.ContractWhereInput {
  return { trashedAt: null, testUserId: testFlag(ctx) };
}

export function visibleContracts(ctx: Context): Prisma.ContractWhereInput {
  return { ...liveContracts(ctx), NOT: GONE_WITH_CLIENT };
}

/** Those that can be signed at this moment, whether or not the daily run is up to date. */
export function awaitingSignature(ctx: Context): Prisma.ContractWhereInput {
  return { status: { in: UNANSWERED }, signByDate: { gte: dayToDate(today(ctx.clock)) } };
}

export async function requireContract(ctx: Context, id: string): Promise<WholeContract> {
  const where = { ...visibleContracts(ctx), id };
  return found(await ctx.db.contract.findFirst({ where, include: CONTRACT_INCLUDE }), 'contract');
}

export async function listContracts(ctx: Context, input: ListContractsInput): Promise<Page<ContractSummary>> {
  const { clientId, quoteId, bookingId, status } = input;
  const where: Prisma.ContractWhereInput[] = [
    liveContracts(ctx),
    { clientId, quoteId },
    bookingId ? { OR: [{ bookingId }, { quote: { booking: { id: bookingId } } }] } : {},
    status === 'awaiting' ? awaitingSignature(ctx) : { status },
    ...(await lookUpRecords(ctx, 'Contract', input.search)),
  ];
  return readPage(input, {
    sort: NEWEST_FIRST,
    where,
    hidden: [GONE_WITH_CLIENT],
    find: (query) => ctx.db.contract.findMany({ ...query, select: SUMMARY_SELECT }),
    count: (query) => ctx.db.contract.count(query),
    view: (row) => contractSummary(ctx, row),
  });
}
