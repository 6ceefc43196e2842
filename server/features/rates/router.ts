import { needs } from '#server/platform/trpc.ts';
import { rateHistoryInput, rateOnInput, removeRateInput, setRatesInput } from '#shared/features/rates.ts';
import { removeRate, setRates } from './keep-rates.ts';
import { presentRates, rateHistory, rateOn } from './read-rates.ts';

export const ratesRouter = {
  on: needs('crm:view', 'operations:view', 'finance:view')
    .input(rateOnInput)
    .query(({ ctx, input }) => rateOn(ctx, input.currency, input.day)),
  list: needs('finance:view').query(({ ctx }) => presentRates(ctx)),
  history: needs('finance:view')
    .input(rateHistoryInput)
    .query(({ ctx, input }) => rateHistory(ctx, input)),
  set: needs('finance:edit')
    .input(setRatesInput)
    .mutation(({ ctx, input }) => setRates(ctx, input)),
  remove: needs('finance:edit')
    .input(removeRateInput)
    .mutation(({ ctx, input }) => removeRate(ctx, input)),
};
