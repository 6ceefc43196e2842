import * as z from 'zod';
import { MINUTE_MS } from '../days.ts';
import { email, requiredText, text } from '../fields.ts';
import { ROLES } from '../permissions.ts';

export const MIN_PASSWORD_LENGTH = 8;
const MAX_PASSWORD_LENGTH = 200;

export const newPassword = z
  .string()
  .min(MIN_PASSWORD_LENGTH, `Use at least ${MIN_PASSWORD_LENGTH} characters`)
  .max(MAX_PASSWORD_LENGTH, `Use at most ${MAX_PASSWORD_LENGTH} characters`);

export const typedPassword = z
  .string()
  .min(1, 'Password is required')
  .max(MAX_PASSWORD_LENGTH, 'That password is too long');

export const signInInput = z.object({
  email,
  password: typedPassword,
  /** From an authenticator app, or a recovery code. Needed only with two-step sign-in. */
  code: text(40).optional(),
});
export type SignInInput = z.output<typeof signInInput>;

const account = z.object({
  email,
  firstName: requiredText(80),
  lastName: requiredText(80),
  password: newPassword,
});

export const createUserInput = account.extend({
  roles: z.array(z.enum(ROLES)).min(1, 'Choose at least one role').max(ROLES.length),
});
export type CreateUserInput = z.output<typeof createUserInput>;

export const linkToken = requiredText(200);

export const byToken = z.object({ token: linkToken });

export const setUpInput = account.extend({ token: linkToken, agencyName: requiredText(120) });
export type SetUpInput = z.output<typeof setUpInput>;

export const avatarPath = (avatarId: string): string => `/files/avatars/${avatarId}`;

/** A session ends after this long with no activity. */
export const IDLE_LIMIT_MS = 30 * MINUTE_MS;
