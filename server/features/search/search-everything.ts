import type { Context } from '#server/platform/context.ts';
import { MIN_QUERY_LENGTH } from '#shared/features/search.ts';
import { can } from '#shared/permissions.ts';
import { fold } from '#shared/text.ts';
import { bestHits, type Hit, type Searchable } from './searchable.ts';
import { SEARCHABLES } from './types.ts';

export interface SearchResults {
  groups: { type: string; label: string; items: Hit[] }[];
}

function searchablesFor({ actor }: Context): Searchable[] {
  return SEARCHABLES.filter(({ needs }) => needs.some((permission) => can(actor, permission)));
}

export function searchableLabels(ctx: Context): string[] {
  return searchablesFor(ctx).map(({ label }) => label);
}

export async function searchEverything(ctx: Context, query: string): Promise<SearchResults> {
  if (fold(query).length < MIN_QUERY_LENGTH) return { groups: [] };
  const groups = await Promise.all(
    searchablesFor(ctx).map(async (entry) => ({
      type: entry.type,
      label: entry.label,
      items: await bestHits(ctx, entry, query),
    })),
  );
  return { groups: groups.filter(({ items }) => items.length > 0) };
}
