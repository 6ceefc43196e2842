import type { Context } from '#server/platform/context.ts';
import { literally } from '#server/platform/search-text.ts';
import type { Money } from '#shared/currency.ts';
import type { Permission } from '#shared/permissions.ts';
import { fold } from '#shared/text.ts';

const HITS_PER_TYPE = 10;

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

export type NameFilter = { equals: string } | { startsWith: string } | { contains: string };

interface Declaration<Where> {
  type: string;
  label: string;
  /** Any one of these. */
  needs: Permission[];
  /** The entity's visibility filter, and the filters that every word of the query must pass. */
  matching(ctx: Context, query: string): Where[];
  /** A filter on the folded names that a record goes by. It decides the rank. */
  named(name: NameFilter): Where;
  find(ctx: Context, query: { where: { AND: Where[] }; take: number }): Promise<Hit[]>;
}

export interface Searchable extends Pick<Declaration<unknown>, 'type' | 'label' | 'needs'> {
  search(ctx: Context, query: string): Promise<Hit[]>;
}

/** The whole name, then its start, then the start of a later word. Other matches follow those. */
function ranks(query: string): NameFilter[] {
  const phrase = fold(query);
  return [{ equals: phrase }, { startsWith: literally(phrase) }, { contains: ` ${literally(phrase)}` }];
}

export function searchable<Where>(declared: Declaration<Where>): Searchable {
  const { type, label, needs } = declared;

  async function search(ctx: Context, query: string): Promise<Hit[]> {
    const matching = declared.matching(ctx, query);
    const find = (...also: Where[]): Promise<Hit[]> =>
      declared.find(ctx, { where: { AND: [...matching, ...also] }, take: HITS_PER_TYPE });

    const unranked = await find();
    if (unranked.length <= 1) return unranked;

    // Each rank is its own query, so that the best match is found among all of them and not among the first few.
    const best = new Map<string, Hit>();
    for (const rank of ranks(query)) {
      if (best.size >= unranked.length) break;
      for (const hit of await find(declared.named(rank))) best.set(hit.id, hit);
    }
    for (const hit of unranked) best.set(hit.id, hit);
    return [...best.values()].slice(0, HITS_PER_TYPE);
  }

  return { type, label, needs, search };
}
