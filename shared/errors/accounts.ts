import type { Refusals } from './refusals.ts';

export const accountsErrors = {
  SIGNED_OUT: ['UNAUTHORIZED', 'You are signed out. Sign in to continue.'],
  WRONG_CREDENTIALS: ['UNAUTHORIZED', 'That email and password do not match. Check both and try again.'],
  TOO_MANY_ATTEMPTS: ['TOO_MANY_REQUESTS', 'Too many attempts. Wait {wait} and try again.'],
  NOT_ALLOWED: ['FORBIDDEN', 'You do not have permission to do that. Ask your administrator for access.'],
  FOREIGN_ORIGIN: [
    'FORBIDDEN',
    'That request came from another site. Open Lakbay at its own address and try again.',
  ],
  DEAD_LINK: ['NOT_FOUND', 'This link has expired or has already been used. Ask for a new one.'],
  CODE_NEEDED: ['UNAUTHORIZED', 'Enter the code from your authenticator app, or a recovery code.'],
  WRONG_CODE: ['BAD_REQUEST', 'That code is wrong or has already been used. Try the next one.'],
  WRONG_PASSWORD: ['BAD_REQUEST', 'That is not your current password. Check it and try again.'],
  OWN_ACCOUNT: ['CONFLICT', 'This is your own account. Change it on your profile page.'],
  NO_ACCOUNT_MAIL: [
    'CONFLICT',
    'Email is not set up, so no link can be sent. Ask your administrator to {act}.',
  ],
  EMAIL_TAKEN: ['CONFLICT', 'Someone already has an account with that email. Use another address.'],
  LAST_ADMIN: ['CONFLICT', 'That would leave no active admin. Make someone else an admin first.'],
  NEEDS_SUCCESSOR: ['BAD_REQUEST', '{name} has {work}. Choose a colleague to take over.'],
  UNFIT_SUCCESSOR: [
    'BAD_REQUEST',
    'Choose another active colleague, whose roles let them edit these records.',
  ],
} as const satisfies Refusals;
