import { adminOnly, publicProcedure, signedIn } from '#server/platform/trpc.ts';
import {
  bySessionId,
  changeEmailInput,
  changePasswordInput,
  inviteInput,
  recoveryInput,
  renameInput,
  renewInvitationInput,
  resetPasswordInput,
  setEmailInput,
  signUpInput,
  withBothSteps,
  withCode,
  withPassword,
} from '#shared/features/accounts.ts';
import { byToken } from '#shared/features/users.ts';
import { byId } from '#shared/fields.ts';
import { setAvatar } from './avatar.ts';
import { changeEmail, checkEmailLink, confirmEmail, setColleagueEmail } from './change-email.ts';
import { changePassword } from './change-password.ts';
import { invite, listInvitations, renewInvitation, revokeInvitation } from './invitations.ts';
import { endOtherSessions, listSessions } from './own-sessions.ts';
import { getProfile, rename } from './profile.ts';
import { checkResetLink, makeResetLink, requestRecovery, resetPassword } from './recover-password.ts';
import { checkInvitation, signUp } from './sign-up.ts';
import {
  beginTwoStep,
  finishTwoStep,
  renewRecoveryCodes,
  turnOffColleagueTwoStep,
  turnOffTwoStep,
  usersWithTwoStep,
} from './two-step.ts';

/** Mounted under `auth`. The checks are mutations, so that a token travels in the body and not in an address. */
export const accountEntry = {
  checkInvitation: publicProcedure
    .input(byToken)
    .mutation(({ ctx, input }) => checkInvitation(ctx, input.token)),
  signUp: publicProcedure.input(signUpInput).mutation(({ ctx, input }) => signUp(ctx, input)),
  requestRecovery: publicProcedure
    .input(recoveryInput)
    .mutation(({ ctx, input }) => requestRecovery(ctx, input.email)),
  checkResetLink: publicProcedure
    .input(byToken)
    .mutation(({ ctx, input }) => checkResetLink(ctx, input.token)),
  resetPassword: publicProcedure
    .input(resetPasswordInput)
    .mutation(({ ctx, input }) => resetPassword(ctx, input)),
  checkEmailLink: publicProcedure
    .input(byToken)
    .mutation(({ ctx, input }) => checkEmailLink(ctx, input.token)),
  confirmEmail: publicProcedure.input(byToken).mutation(({ ctx, input }) => confirmEmail(ctx, input.token)),
};

export const invitationsRouter = {
  list: adminOnly.query(({ ctx }) => listInvitations(ctx)),
  create: adminOnly.input(inviteInput).mutation(({ ctx, input }) => invite(ctx, input)),
  renew: adminOnly.input(renewInvitationInput).mutation(({ ctx, input }) => renewInvitation(ctx, input)),
  revoke: adminOnly.input(byId).mutation(({ ctx, input }) => revokeInvitation(ctx, input.id)),
};

/** What an admin does for someone else. */
export const accountsRouter = {
  withTwoStep: adminOnly.query(({ ctx }) => usersWithTwoStep(ctx)),
  makeResetLink: adminOnly.input(byId).mutation(({ ctx, input }) => makeResetLink(ctx, input.id)),
  setEmail: adminOnly
    .input(setEmailInput)
    .mutation(({ ctx, input }) => setColleagueEmail(ctx, input.id, input.email)),
  turnOffTwoStep: adminOnly.input(byId).mutation(({ ctx, input }) => turnOffColleagueTwoStep(ctx, input.id)),
};

export const profileRouter = {
  get: signedIn.query(({ ctx }) => getProfile(ctx)),
  rename: signedIn.input(renameInput).mutation(({ ctx, input }) => rename(ctx, input)),
  removeAvatar: signedIn.mutation(({ ctx }) => setAvatar(ctx, null)),
  changePassword: signedIn
    .input(changePasswordInput)
    .mutation(({ ctx, input }) => changePassword(ctx, input)),
  changeEmail: signedIn.input(changeEmailInput).mutation(({ ctx, input }) => changeEmail(ctx, input)),

  beginTwoStep: signedIn
    .input(withPassword)
    .mutation(({ ctx, input }) => beginTwoStep(ctx, input.currentPassword)),
  finishTwoStep: signedIn.input(withCode).mutation(({ ctx, input }) => finishTwoStep(ctx, input.code)),
  renewRecoveryCodes: signedIn
    .input(withBothSteps)
    .mutation(({ ctx, input }) => renewRecoveryCodes(ctx, input)),
  turnOffTwoStep: signedIn.input(withBothSteps).mutation(({ ctx, input }) => turnOffTwoStep(ctx, input)),

  sessions: signedIn.query(({ ctx }) => listSessions(ctx)),
  endSession: signedIn.input(bySessionId).mutation(({ ctx, input }) => endOtherSessions(ctx, input.id)),
  endOtherSessions: signedIn.mutation(({ ctx }) => endOtherSessions(ctx)),
};
