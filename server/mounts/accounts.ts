import { avatarRoutes } from '#server/features/accounts/avatar.ts';
import {
  accountEntry,
  accountsRouter,
  invitationsRouter,
  profileRouter,
} from '#server/features/accounts/router.ts';
import { handoverRouter } from '#server/features/handover/router.ts';
import { browserSessionRouter, rolesRouter, teamRouter } from '#server/features/team/router.ts';
import { authRouter, usersRouter } from '#server/features/users/router.ts';
import type { Mount } from './mount.ts';

export const accountsMount = {
  procedures: {
    auth: { ...authRouter, ...accountEntry, ...browserSessionRouter },
    users: { ...usersRouter, ...teamRouter, ...handoverRouter },
    roles: rolesRouter,
    invitations: invitationsRouter,
    accounts: accountsRouter,
    profile: profileRouter,
  },
  routes: [...avatarRoutes],
  handlers: [],
} satisfies Mount;
