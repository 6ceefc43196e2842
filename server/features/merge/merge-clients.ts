import type { Context } from '#server/platform/context.ts';
import { Prisma } from '#server/platform/db/client.ts';
import { AppError, found } from '#server/platform/errors.ts';
import { changesBetween, recordEvent } from '#server/platform/events.ts';
import type { MergeInput, Side } from '#shared/features/merge.ts';
import { clientSearchColumns } from '../clients/client-search.ts';
import type { ClientView } from '../clients/client-view.ts';
import { getClient } from '../clients/read-clients.ts';
import { PERSON_REF } from '../users/user-view.ts';
import { CLIENT_RELATIONS } from './client-relations.ts';
import { holdingClients } from './hold-clients.ts';
import { clientCard, type ClientCard } from './look-alikes.ts';
import {
  type Candidate,
  chooseFields,
  type FieldChoice,
  lostValues,
  type Pair,
  takenColumns,
  unitedTags,
} from './merged-fields.ts';

async function findCandidate(ctx: Context, id: string, field: string): Promise<Candidate> {
  const client = await ctx.db.client.findUnique({ where: { id }, include: { owner: PERSON_REF } });
  if (client?.mergedIntoId) throw new AppError('ALREADY_MERGED', {}, field);
  return found(client?.trashedAt ? null : client, 'client', field);
}

async function findPair(ctx: Context, { keepId, mergeId }: MergeInput): Promise<Pair> {
  return {
    keep: await findCandidate(ctx, keepId, 'keepId'),
    merge: await findCandidate(ctx, mergeId, 'mergeId'),
  };
}

export interface MergePreview extends Record<Side, ClientCard & { version: number }> {
  fields: FieldChoice[];
  tags: string[];
}

export async function previewMerge(ctx: Context, input: MergeInput): Promise<MergePreview> {
  const pair = await findPair(ctx, input);
  return {
    keep: { ...clientCard(pair.keep), version: pair.keep.version },
    merge: { ...clientCard(pair.merge), version: pair.merge.version },
    fields: chooseFields(pair).filter(({ keep, merge }) => keep ?? merge),
    tags: unitedTags(pair),
  };
}

async function moveRecords(ctx: Context, from: string, to: string): Promise<void> {
  for (const [name, { merge }] of Object.entries(CLIENT_RELATIONS)) {
    const [table, column] = name.split('.').map((part) => Prisma.raw(`"${part}"`));
    if (merge === 'move')
      await ctx.db.$executeRaw`UPDATE ${table} SET ${column} = ${to}::uuid WHERE ${column} = ${from}::uuid`;
    else await merge(ctx, from, to);
  }
}

/** Leaves one client with everything of both. The other stays as a hidden row, so that its address leads on. */
export function mergeClients(ctx: Context, input: MergeInput): Promise<ClientView> {
  const { keepId, mergeId, versions } = input;
  return holdingClients(ctx, [keepId, mergeId], async (ctx) => {
    const pair = await findPair(ctx, input);
    const { keep, merge } = pair;
    if (versions && (versions.keep !== keep.version || versions.merge !== merge.version))
      throw new AppError('MERGE_OUTDATED');

    const choices = chooseFields(pair, input.picks);
    const taken = { ...takenColumns(pair, choices), tags: unitedTags(pair) };
    const isLatestContact = (merge.lastContactAt ?? 0) > (keep.lastContactAt ?? 0);
    await moveRecords(ctx, mergeId, keepId);
    await ctx.db.client.update({
      where: { id: mergeId },
      data: { mergedIntoId: keepId, trashedAt: ctx.clock.now(), version: { increment: 1 } },
    });
    await ctx.db.client.update({
      where: { id: keepId },
      data: {
        ...taken,
        ...clientSearchColumns({ ...keep, ...taken }),
        lastContactAt: isLatestContact ? merge.lastContactAt : undefined,
        createdAt: merge.createdAt < keep.createdAt ? merge.createdAt : undefined,
        version: { increment: 1 },
      },
    });

    const lost = lostValues(choices);
    const reason = `Merged with ${merge.name}.${lost.length > 0 ? ` Not kept:\n${lost.join('\n')}` : ''}`;
    const changes = changesBetween(keep, taken);
    await recordEvent(ctx, 'client.merged', { id: keepId, clientId: keepId }, { mergeId, reason, changes });
    return getClient(ctx, keepId);
  });
}
