import { withdrawAliases } from '#server/features/gmail/aliases.ts';
import { finishProcedure, gmailRouter } from '#server/features/gmail/router.ts';
import { disconnectLeavers } from '#server/features/google/disconnect.ts';
import { googleRouter } from '#server/features/google/router.ts';
import type { Mount } from './mount.ts';

export const googleMount = {
  procedures: { google: { ...googleRouter, finish: finishProcedure }, gmail: gmailRouter },
  routes: [],
  handlers: [disconnectLeavers, withdrawAliases],
} satisfies Mount;
