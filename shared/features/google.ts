import * as z from 'zod';
import { email, requiredText, text, version } from '../fields.ts';

export const CALLBACK_PATH = '/oauth/callback';

const OAUTH_ERRORS = {
  missing_alias_id: 'Alias ID not found',
  exchange_failed: 'Failed to exchange code for token',
  missing_token: 'No code received',
  callback_error: 'Failed to process OAuth callback',
  missing_scopes: 'Google did not give all the access that Lakbay asked for. Try again, and tick every box.',
};

/** What the popup tells the page that opened it. It never holds a token. */
export type OAuthResult =
  | { type: 'oauth_success'; message: string }
  /** `error` is one of our codes, or Google's own. */
  | { type: 'oauth_error'; error: string; message: string };

export function oauthError(error: keyof typeof OAUTH_ERRORS): OAuthResult {
  return { type: 'oauth_error', error, message: OAUTH_ERRORS[error] };
}

export const callbackInput = z.object({ code: requiredText(2000), state: text(200) });
export type CallbackInput = z.output<typeof callbackInput>;

const credential = text(200).regex(/^[!-~]*$/, 'Paste it as Google gave it, with no spaces');

export const googleSetUpInput = z.object({
  version,
  clientId: credential.min(1, 'Required'),
  /** Blank keeps the stored one. */
  clientSecret: credential.default(''),
});
export type GoogleSetUpInput = z.output<typeof googleSetUpInput>;

export const aliasInput = z.object({ address: email, name: requiredText(100) });
export type AliasInput = z.output<typeof aliasInput>;
