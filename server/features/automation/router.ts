import { needs } from '#server/platform/trpc.ts';
import { byRule, listFiringsInput, updateRuleInput } from '#shared/features/automation.ts';
import { listFirings, whoIsNext } from './read-firings.ts';
import { listRules, updateRule } from './rules.ts';

export const automationRouter = {
  list: needs('marketing:view').query(({ ctx }) => listRules(ctx)),
  next: needs('marketing:view')
    .input(byRule)
    .query(({ ctx, input }) => whoIsNext(ctx, input.key)),
  sent: needs('marketing:view')
    .input(listFiringsInput)
    .query(({ ctx, input }) => listFirings(ctx, input)),
  update: needs('marketing:edit')
    .input(updateRuleInput)
    .mutation(({ ctx, input }) => updateRule(ctx, input)),
};
