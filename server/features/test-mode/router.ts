import { signedIn } from '#server/platform/trpc.ts';
import { setTestModeInput } from '#shared/features/test-mode.ts';
import { setTestMode } from './switch-mode.ts';
import { clearTestData, countTestData } from './test-data.ts';

export const testModeRouter = {
  set: signedIn.input(setTestModeInput).mutation(({ ctx, input }) => setTestMode(ctx, input.on)),
  counts: signedIn.query(({ ctx }) => countTestData(ctx)),
  clear: signedIn.mutation(({ ctx }) => clearTestData(ctx)),
};
