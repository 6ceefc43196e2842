import type { RouterOutputs } from '#web/app/trpc.ts';

/** The router that is read: the whole knowledge base, or the part of it that is Help. */
export type Library = 'knowledge' | 'help';
export type Summary = RouterOutputs['knowledge']['sections'][number];

export const HOMES: Record<Library, string> = {
  knowledge: '/admin?tab=knowledge-base',
  help: '/tools-settings?tab=settings&subtab=help',
};

export const PLANS_LINK = `${HOMES.knowledge}&view=plans`;

export const sectionLink = (library: Library, id: string, hash = ''): string =>
  `${HOMES[library]}&section=${id}${hash}`;

/** In the manual's own order. */
export function byAudience(sections: readonly Summary[]): [heading: string, sections: Summary[]][] {
  const audiences = new Set(sections.flatMap(({ audience }) => audience ?? []));
  return [...audiences].map((heading) => [
    `For ${heading.toLowerCase()}`,
    sections.filter(({ audience }) => audience === heading),
  ]);
}
