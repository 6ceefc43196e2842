import type { Context } from '#server/platform/context.ts';
import type { Import } from '#server/platform/generated/client.ts';
import type { ErasureInput } from '#shared/features/privacy.ts';
import { plural } from '#shared/text.ts';
import { CLIENT_RELATIONS } from '../merge/client-relations.ts';
import { openBusiness } from '../trash/open-business.ts';
import { clientFiles } from './download-client-data.ts';
import { importsHolding } from './import-leftovers.ts';
import { findPerson, findSharers, type Person, type Sharer } from './person.ts';
import { unsubscribedAddresses } from './unsubscribed.ts';

const MAX_SHARERS_SHOWN = 5;

export interface ErasurePlan {
  name: string;
  clientId: string;
  /** Why it cannot be done yet. */
  obstacles: string | null;
  goes: string[];
  stays: string[];
  /** Others on file who keep what they have in common with this person. */
  sharers: (Omit<Sharer, 'traces'> & { shares: string[] })[];
  moreSharers: number;
}

export async function findObstacles(ctx: Context, person: Person, imports: Import[]): Promise<string | null> {
  const unfinished = imports
    .filter(({ status }) => status !== 'preview')
    .map(({ fileName }) => `the import of ${fileName} names them and has not finished`);
  return [await openBusiness(ctx, person.clientId), ...unfinished].filter(Boolean).join('; ') || null;
}

async function clientLosses(
  ctx: Context,
  { clientId, clientIds }: Person,
): Promise<Pick<ErasurePlan, 'goes' | 'stays'>> {
  const counted: string[] = [];
  const stays: string[] = [];
  for (const { erase } of Object.values(CLIENT_RELATIONS)) {
    if (!('run' in erase)) continue;
    const going = await erase.goes?.count(ctx.db, clientId);
    if (erase.goes && going) counted.push(plural(going, ...erase.goes.noun));
    const staying = await erase.stays?.count(ctx.db, clientId);
    if (erase.stays && staying)
      stays.push(`${plural(staying, ...erase.stays.noun)}, with ${erase.stays.holding}`);
  }
  const files = (await clientFiles(ctx, clientId)).filter(({ kept }) => !kept).length;
  if (files > 0) counted.push(plural(files, 'file'));
  if (clientIds.length > 1) counted.push(plural(clientIds.length - 1, 'merged duplicate'));
  const records = counted.length > 0 ? [new Intl.ListFormat('en-GB').format(counted)] : [];
  return { goes: ['Their name, contact details, birthday and every other detail', ...records], stays };
}

/** What an erasure would remove and keep. It changes nothing. */
export async function planErasure(ctx: Context, input: ErasureInput): Promise<ErasurePlan> {
  const person = await findPerson(ctx, input);
  const imports = await importsHolding(ctx, person.traces);
  const sharers = await findSharers(ctx, person);
  const unsubscribed = await unsubscribedAddresses(ctx, person);
  const { goes, stays } =
    input.type === 'client'
      ? await clientLosses(ctx, person)
      : {
          goes: [
            'Their name, birth date, passport, visas and frequent-flyer numbers',
            'The documents that are filed under their name',
          ],
          stays: ['Their name, wherever an issued invoice shows it'],
        };
  return {
    name: person.name,
    clientId: person.clientId,
    obstacles: await findObstacles(ctx, person, imports),
    goes: [
      ...goes,
      'Mentions of them in the text of other records',
      ...imports.map(({ fileName }) => `The uploaded file ${fileName}, which names them`),
    ],
    stays: [
      ...stays,
      ...(unsubscribed.length > 0
        ? ['A hash of each address that unsubscribed, so that it stays unsubscribed']
        : []),
      'The audit log of what was done and when, without personal details',
      'Backups made before now',
    ],
    sharers: sharers
      .slice(0, MAX_SHARERS_SHOWN)
      .map(({ traces, ...sharer }) => ({ ...sharer, shares: [...new Set(traces.map(({ kind }) => kind))] })),
    moreSharers: Math.max(0, sharers.length - MAX_SHARERS_SHOWN),
  };
}
