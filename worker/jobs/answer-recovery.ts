import {
  answerRecovery,
  recoveryJob,
  waitingRecoveries,
} from '#server/features/accounts/recover-password.ts';
import { defineJob } from '../job.ts';

export const answerRecoveryRequest = defineJob({
  type: recoveryJob,
  run: ({ ctx }, { id }) => answerRecovery(ctx, id),
  due: waitingRecoveries,
});
