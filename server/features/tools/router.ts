import { needs } from '#server/platform/trpc.ts';
import { checkPassportInput, searchCitiesInput } from '#shared/features/tools.ts';
import { checkPassport } from './check-passport.ts';
import { searchCities } from './search-cities.ts';

const user = needs('tools_settings:view');

export const toolsRouter = {
  checkPassport: user.input(checkPassportInput).query(({ ctx, input }) => checkPassport(ctx, input)),
  cities: user.input(searchCitiesInput).query(({ input }) => searchCities(input.search)),
};
