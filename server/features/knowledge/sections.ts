import { found } from '#server/platform/errors.ts';
import { PACKAGE_ROOT } from '#server/platform/paths.ts';
import { listPlans, planSection } from './plans.ts';
import { readManual } from './read-manual.ts';
import type { KnowledgeSection } from './section.ts';

// The manual changes only with the program, so it is read once.
let manual: KnowledgeSection[] | undefined;

export async function allSections(): Promise<KnowledgeSection[]> {
  manual ??= await readManual(PACKAGE_ROOT);
  return [...manual, ...listPlans().map(planSection)];
}

/** What everyone who is signed in may read. */
export async function helpSections(): Promise<KnowledgeSection[]> {
  return (await allSections()).filter(({ audience }) => audience === 'Staff' || audience === 'Finance');
}

export function sectionById(sections: readonly KnowledgeSection[], id: string): KnowledgeSection {
  return found(
    sections.find((section) => section.id === id),
    'page',
  );
}
