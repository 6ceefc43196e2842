import type { Context } from '#server/platform/context.ts';
import type { Money } from '#shared/currency.ts';
import type { Permission } from '#shared/permissions.ts';
import { candidatesSql, type Source } from './candidates.ts';

const HITS_PER_TYPE = 10;
// A few spare, for those that come twice or are out of view.
const FIRST_CANDIDATES = 14;
const GROWTH = 8;
const MOST_READ_AT_ONCE = 500;

export interface Hit {
  id: string;
  title: string;
  subtitle: string | null;
  money: Money | null;
  url: string;
}

export function joined(...parts: (string | null | undefined)[]): string | null {
  return parts.filter(Boolean).join(' · ') || null;
}

export interface Searchable {
  type: string;
  label: string;
  /** Any one of these. */
  needs: Permission[];
  source(ctx: Context): Source;
  /** Those of these records that pass the entity's visibility filter, in any order. */
  read(ctx: Context, id: { in: string[] }): Promise<Hit[]>;
}

/** The best ten that the caller may view. It asks for more candidates until it has them, or there are no more. */
export async function bestHits(ctx: Context, searchable: Searchable, query: string): Promise<Hit[]> {
  const hits: Hit[] = [];
  const tried = new Set<string>();
  for (let limit = FIRST_CANDIDATES; ; limit *= GROWTH) {
    const rows = await ctx.db.$queryRaw<{ id: string }[]>(
      candidatesSql(searchable.source(ctx), query, limit),
    );
    const untried = [...new Set(rows.map(({ id }) => id))].filter((id) => !tried.has(id));
    while (untried.length > 0) {
      const ids = untried.splice(0, MOST_READ_AT_ONCE);
      const visible = await searchable.read(ctx, { in: ids });
      hits.push(...visible.toSorted((a, b) => ids.indexOf(a.id) - ids.indexOf(b.id)));
      if (hits.length >= HITS_PER_TYPE) return hits.slice(0, HITS_PER_TYPE);
      for (const id of ids) tried.add(id);
    }
    if (rows.length < limit) return hits;
  }
}
