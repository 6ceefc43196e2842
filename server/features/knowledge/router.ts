import { needs, signedIn } from '#server/platform/trpc.ts';
import { plansInput, searchKnowledgeInput, sectionInput } from '#shared/features/knowledge.ts';
import { listPlans } from './plans.ts';
import { searchSections } from './search-sections.ts';
import { summaryOf } from './section.ts';
import { allSections, helpSections, sectionById } from './sections.ts';

const reader = needs('admin_dashboard:view');

export const knowledgeRouter = {
  sections: reader.query(async () => (await allSections()).map(summaryOf)),
  section: reader.input(sectionInput).query(async ({ input }) => sectionById(await allSections(), input.id)),
  search: reader
    .input(searchKnowledgeInput)
    .query(async ({ input }) => searchSections(await allSections(), input)),
  plans: reader.input(plansInput).query(({ input }) => listPlans(input.phase)),
};

export const helpRouter = {
  sections: signedIn.query(async () => (await helpSections()).map(summaryOf)),
  section: signedIn
    .input(sectionInput)
    .query(async ({ input }) => sectionById(await helpSections(), input.id)),
  search: signedIn
    .input(searchKnowledgeInput)
    .query(async ({ input }) => searchSections(await helpSections(), input)),
};
