import { signedIn } from '#server/platform/trpc.ts';
import { globalSearchInput } from '#shared/features/search.ts';
import { searchableLabels, searchEverything } from './search-everything.ts';

export const searchRouter = {
  global: signedIn.input(globalSearchInput).query(({ ctx, input }) => searchEverything(ctx, input.query)),
  types: signedIn.query(({ ctx }) => searchableLabels(ctx)),
};
