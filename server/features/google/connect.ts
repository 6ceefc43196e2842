import { consentPage, exchangeCode, GoogleFailure, type Tokens } from '#server/integrations/google.ts';
import { later } from '#server/platform/clock.ts';
import { type Context, inTransaction } from '#server/platform/context.ts';
import { lockRows } from '#server/platform/db/client.ts';
import { AppError } from '#server/platform/errors.ts';
import { recordEvent } from '#server/platform/events.ts';
import type { GoogleGrant, GoogleSignIn, GoogleUse } from '#server/platform/generated/client.ts';
import type { RequestContext, SignedInContext } from '#server/platform/http/guards.ts';
import { newToken, sha256 } from '#server/platform/tokens.ts';
import { MINUTE_MS } from '#shared/days.ts';
import { type CallbackInput, oauthError, type OAuthResult } from '#shared/features/google.ts';
import { can } from '#shared/permissions.ts';
import { sealedAccess } from './call-google.ts';
import { disconnect, queueRevocation } from './disconnect.ts';
import { PURPOSES, readGoogleApp } from './google-app.ts';
import { USES } from './grants.ts';

const SIGN_IN_MINUTES = 15;

export interface SignInStart {
  /** Google's consent page. */
  url: string;
  /** Where Google sends the popup back to, which is where the session's cookie must be. */
  origin: string;
}

export interface Consent {
  userId: string;
  aliasId: string | null;
  account: string;
  accessToken: string;
  /** Stores the grant, in the caller's transaction. */
  saveGrant(ctx: Context): Promise<GoogleGrant>;
}

/** The last step of connecting Gmail, which a later feature knows. */
export type FinishMail = (ctx: Context, consent: Consent) => Promise<OAuthResult>;

export async function beginSignIn(
  ctx: SignedInContext,
  use: GoogleUse,
  { aliasId, loginHint }: { aliasId?: string; loginHint?: string },
): Promise<SignInStart> {
  const app = await readGoogleApp(ctx);
  if (!app) throw new AppError('GOOGLE_NOT_SET_UP');
  if (ctx.actor.testMode) throw new AppError('GOOGLE_IN_TEST_MODE');
  const state = `${USES[use].state}.${newToken()}`;
  const { url, verifier } = await consentPage(app, { scopes: USES[use].scopes, state, loginHint });
  await ctx.db.googleSignIn.deleteMany({ where: { expiresAt: { lte: ctx.clock.now() } } });
  await ctx.db.googleSignIn.create({
    data: {
      id: sha256(state),
      sessionId: ctx.session.id,
      use,
      aliasId,
      sealedVerifier: ctx.vault.seal(PURPOSES.verifier, verifier),
      expiresAt: later(ctx.clock, SIGN_IN_MINUTES * MINUTE_MS),
    },
  });
  return { url, origin: new URL(app.redirectUri).origin };
}

export async function beginCalendarSignIn(ctx: SignedInContext): Promise<SignInStart> {
  const grant = await ctx.db.googleGrant.findFirst({ where: { userId: ctx.actor.id, use: 'calendar' } });
  return beginSignIn(ctx, 'calendar', { loginHint: grant?.account });
}

/** A state works once, and only in the session that it was made for. */
async function takeSignIn(ctx: Context, sessionId: string, state: string): Promise<GoogleSignIn | null> {
  const where = { id: sha256(state), sessionId, expiresAt: { gt: ctx.clock.now() } };
  const signIn = await ctx.db.googleSignIn.findFirst({ where });
  return signIn && (await ctx.db.googleSignIn.deleteMany({ where })).count > 0 ? signIn : null;
}

async function saveGrant(
  ctx: Context,
  key: Pick<GoogleGrant, 'userId' | 'use' | 'account'>,
  accessToken: string,
  sealedRefreshToken: string,
): Promise<GoogleGrant> {
  const { userId, use, account } = key;
  await lockRows(ctx.db, 'User', [userId]);
  if (await ctx.db.user.count({ where: { id: userId, deactivatedAt: { not: null } } }))
    throw new AppError('SIGNED_OUT');
  if (use === 'calendar') await disconnect(ctx, { userId, use, account: { not: account } });
  const fields = { ...sealedAccess(ctx, accessToken), sealedRefreshToken, problem: null };
  const grant = await ctx.db.googleGrant.upsert({
    where: { userId_use_account: key },
    create: { ...key, ...fields, connectedAt: ctx.clock.now() },
    update: fields,
  });
  await recordEvent(ctx, 'user.google_connected', { id: userId }, { use, grantId: grant.id });
  return grant;
}

async function acceptTokens(
  ctx: Context,
  userId: string,
  { use, aliasId }: GoogleSignIn,
  { account, accessToken, refreshToken, scopes }: Tokens & { account: string | undefined },
  finishMail: FinishMail,
): Promise<OAuthResult> {
  const sealed = ctx.vault.seal(PURPOSES.token, refreshToken ?? accessToken);
  let result = oauthError('exchange_failed');
  try {
    if (!account || !USES[use].scopes.every((scope) => scopes.includes(scope)))
      return oauthError('missing_scopes');
    if (!refreshToken) return result;
    const save = (ctx: Context): Promise<GoogleGrant> =>
      saveGrant(ctx, { userId, use, account }, accessToken, sealed);
    if (use === 'mail') {
      result = await finishMail(ctx, { userId, aliasId, account, accessToken, saveGrant: save });
    } else {
      await inTransaction(ctx, save);
      result = { type: 'oauth_success', message: 'Google Calendar connected successfully' };
    }
    return result;
  } finally {
    // Access that Lakbay will not use is handed back.
    if (result.type === 'oauth_error' && account) await queueRevocation(ctx, account, sealed);
  }
}

/** What the popup calls with Google's answer. Every way that it can go wrong is a result, not a refusal. */
export async function finishSignIn(
  request: RequestContext,
  { code, state }: CallbackInput,
  finishMail: FinishMail,
): Promise<OAuthResult> {
  // With nothing after it, the state names no sign-in, and so no alias.
  if (state === USES.mail.state) return oauthError('missing_alias_id');
  const { session } = request;
  const signIn = session && (await takeSignIn(request, session.id, state));
  const app = await readGoogleApp(request);
  if (!session || !signIn || !app || !can(session.actor, USES[signIn.use].needs))
    return oauthError('callback_error');

  try {
    const tokens = await exchangeCode(
      app,
      code,
      request.vault.open(PURPOSES.verifier, signIn.sealedVerifier),
    );
    return await acceptTokens(request, session.actor.id, signIn, tokens, finishMail);
  } catch (error) {
    if (!(error instanceof GoogleFailure)) throw error;
    request.log.warn({ error }, 'Google did not complete a sign-in');
    return oauthError('exchange_failed');
  }
}
