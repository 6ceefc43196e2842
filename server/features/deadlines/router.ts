import { needs } from '#server/platform/trpc.ts';
import { listDeadlinesInput } from '#shared/features/deadlines.ts';
import { listDeadlines } from './read-deadlines.ts';

export const deadlinesRouter = {
  list: needs('operations:view', 'finance:view')
    .input(listDeadlinesInput)
    .query(({ ctx, input }) => listDeadlines(ctx, input)),
};
