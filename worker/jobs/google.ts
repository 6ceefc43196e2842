import { dueSyncs, syncJob } from '#server/features/gmail/sync-job.ts';
import { syncMailbox } from '#server/features/gmail/sync-mailbox.ts';
import { dueRevocations, revoke, revokeJob } from '#server/features/google/disconnect.ts';
import { defineJob } from '../job.ts';

export const syncGmail = defineJob({
  type: syncJob,
  run: ({ ctx }, { grantId }) => syncMailbox(ctx, grantId),
  due: dueSyncs,
});

export const revokeGoogleTokens = defineJob({
  type: revokeJob,
  run: ({ ctx }, { revocationId }) => revoke(ctx, revocationId),
  due: dueRevocations,
});
