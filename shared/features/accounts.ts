import * as z from 'zod';
import { email, id, requiredText, text } from '../fields.ts';
import { createUserInput, linkToken, newPassword, typedPassword } from './users.ts';

export const inviteInput = createUserInput.pick({ email: true, roles: true });
export type InviteInput = z.output<typeof inviteInput>;

export const renewInvitationInput = z.object({ id, by: z.enum(['email', 'link']) });
export type RenewInvitationInput = z.output<typeof renewInvitationInput>;

export const signUpInput = createUserInput.omit({ email: true, roles: true }).extend({ token: linkToken });
export type SignUpInput = z.output<typeof signUpInput>;

export const recoveryInput = z.object({ email });

export const resetPasswordInput = z.object({ token: linkToken, password: newPassword });
export type ResetPasswordInput = z.output<typeof resetPasswordInput>;

// The admin made from ADMIN_EMAIL has no last name, and neither do some people.
export const renameInput = z.object({ firstName: requiredText(80), lastName: text(80) });
export type RenameInput = z.output<typeof renameInput>;

export const withPassword = z.object({ currentPassword: typedPassword });

export const changePasswordInput = withPassword.extend({ password: newPassword });
export type ChangePasswordInput = z.output<typeof changePasswordInput>;

export const changeEmailInput = withPassword.extend({ email });
export type ChangeEmailInput = z.output<typeof changeEmailInput>;

export const setEmailInput = z.object({ id, email });

export const withCode = z.object({ code: requiredText(40) });

export const withBothSteps = withPassword.extend(withCode.shape);
export type BothSteps = z.output<typeof withBothSteps>;

export const bySessionId = z.object({ id: z.string().regex(/^[\da-f]{64}$/, 'Choose one from the list') });

export const AVATAR_UPLOAD_PATH = '/files/avatars';
