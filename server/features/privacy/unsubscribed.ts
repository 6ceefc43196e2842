import type { Context } from '#server/platform/context.ts';
import { isSuppressed } from '../email-templates/suppression.ts';
import type { Person } from './person.ts';

/** Of every address that a person has gone by, those that asked for no more marketing. */
export async function unsubscribedAddresses(ctx: Context, { traces }: Person): Promise<string[]> {
  const addresses: string[] = [];
  for (const { kind, value } of traces)
    if (kind === 'email' && (await isSuppressed(ctx, value))) addresses.push(value);
  return addresses;
}
