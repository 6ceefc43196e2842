import {
  accessWith,
  askGoogle,
  type GoogleAccess,
  type GoogleApp,
  GoogleFailure,
  refreshAccess,
} from '#server/integrations/google.ts';
import { later } from '#server/platform/clock.ts';
import { type Context, inTransaction } from '#server/platform/context.ts';
import { sentenceFor } from '#server/platform/errors.ts';
import { recordEvent } from '#server/platform/events.ts';
import type { GoogleGrant } from '#server/platform/generated/client.ts';
import { MINUTE_MS } from '#shared/days.ts';
import { notify, warnAdmins } from '../notifications/notify.ts';
import { PURPOSES, readGoogleApp } from './google-app.ts';
import { usableGrants, USES } from './grants.ts';

/** Google's access tokens last an hour. One that dies sooner is replaced on its 401. */
const ACCESS_MINUTES = 50;

export function sealedAccess(
  ctx: Context,
  accessToken: string,
): Pick<GoogleGrant, 'sealedAccessToken' | 'accessExpiresAt'> {
  return {
    sealedAccessToken: ctx.vault.seal(PURPOSES.token, accessToken),
    accessExpiresAt: later(ctx.clock, ACCESS_MINUTES * MINUTE_MS),
  };
}

/** What befalls the old token must not touch a grant that has been reconnected meanwhile. */
function unchanged({ id, sealedRefreshToken }: GoogleGrant): Pick<GoogleGrant, 'id' | 'sealedRefreshToken'> {
  return { id, sealedRefreshToken };
}

function askToReconnect(ctx: Context, grant: GoogleGrant): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    const { count } = await ctx.db.googleGrant.updateMany({
      where: unchanged(grant),
      data: { sealedRefreshToken: null, sealedAccessToken: null, problem: null },
    });
    if (count === 0) return;
    await recordEvent(ctx, 'user.google_lapsed', { id: grant.userId }, { use: grant.use, grantId: grant.id });
    await notify(ctx, [grant.userId], {
      type: 'warning',
      priority: 'high',
      title: `Reconnect ${USES[grant.use].label}`,
      message: `Google no longer lets Lakbay use ${grant.account}. What is waiting will go once you reconnect.`,
      actionUrl: '/profile#google',
      actionText: 'Reconnect',
      metadata: { grantId: grant.id },
    });
  });
}

function alertAdmins(ctx: Context, grant: GoogleGrant, problem: string): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    const where = { ...unchanged(grant), problem: null };
    if ((await ctx.db.googleGrant.updateMany({ where, data: { problem } })).count === 0) return;
    await warnAdmins(ctx, {
      title: `${USES[grant.use].label} is blocked for ${grant.account}`,
      message: problem,
      actionUrl: '/tools-settings?tab=settings&subtab=google',
      actionText: 'Google settings',
      metadata: { grantId: grant.id },
    });
  });
}

async function renewAccess(ctx: Context, app: GoogleApp, grant: GoogleGrant): Promise<string> {
  const refreshToken = ctx.vault.open(PURPOSES.token, grant.sealedRefreshToken ?? '');
  const accessToken = await refreshAccess(app, refreshToken).catch((error: unknown) => {
    // However the refresh went wrong, the caller's own request has not been made.
    const isUnclear = error instanceof GoogleFailure && ['unknown', 'refused'].includes(error.kind);
    throw isUnclear ? new GoogleFailure('deferred', error.message) : error;
  });
  await ctx.db.googleGrant.updateMany({ where: unchanged(grant), data: sealedAccess(ctx, accessToken) });
  return accessToken;
}

function isUnauthorised(error: unknown): boolean {
  return error instanceof GoogleFailure && error.status === 401 && error.kind === 'refused';
}

async function callAs<Answer>(
  ctx: Context,
  app: GoogleApp,
  grant: GoogleGrant,
  call: (access: GoogleAccess) => Promise<Answer>,
): Promise<Answer> {
  const attempt = (token: string): Promise<Answer> =>
    askGoogle(async () => call(await accessWith(app.root, token)));
  const { sealedAccessToken, accessExpiresAt } = grant;
  if (sealedAccessToken && accessExpiresAt && accessExpiresAt > ctx.clock.now()) {
    try {
      return await attempt(ctx.vault.open(PURPOSES.token, sealedAccessToken));
    } catch (error) {
      if (!isUnauthorised(error)) throw error;
    }
  }
  return attempt(await renewAccess(ctx, app, grant)).catch((error: unknown) => {
    throw isUnauthorised(error) ? new GoogleFailure('reconnect', 'Google no longer accepts it.') : error;
  });
}

/**
 * Makes one request as a grant's owner, outside any transaction, or throws a `GoogleFailure`. After a 401 it runs
 * `call` once more with a new token. A dead grant is marked and its owner told; a blocked one alerts the admins.
 */
export async function callGoogle<Answer>(
  ctx: Context,
  grantId: string,
  call: (access: GoogleAccess) => Promise<Answer>,
): Promise<Answer> {
  const OR = [await usableGrants(ctx, 'mail'), await usableGrants(ctx, 'calendar')];
  const grant = await ctx.db.googleGrant.findFirst({ where: { id: grantId, OR } });
  if (!grant) throw new GoogleFailure('reconnect', 'The Google account is not connected.');
  const app = await readGoogleApp(ctx);
  if (!app) throw new GoogleFailure('blocked', sentenceFor('GOOGLE_NOT_SET_UP'));

  try {
    const answer = await callAs(ctx, app, grant, call);
    if (grant.problem)
      await ctx.db.googleGrant.updateMany({ where: { id: grantId }, data: { problem: null } });
    return answer;
  } catch (error) {
    if (error instanceof GoogleFailure && error.kind === 'reconnect') await askToReconnect(ctx, grant);
    if (error instanceof GoogleFailure && error.kind === 'blocked')
      await alertAdmins(ctx, grant, error.message);
    throw error;
  }
}

/** When to try again after this many failures in a row: 1, 2, 4… minutes up to an hour, or as Google asks. */
export function retryTime(ctx: Context, failures: number, failure: GoogleFailure): Date {
  const minutes = failure.kind === 'blocked' ? 60 : Math.min(2 ** (failures - 1), 60);
  const asked = Math.min((failure.retryAfterSeconds ?? 0) / 60, 24 * 60);
  return later(ctx.clock, Math.max(minutes, asked) * MINUTE_MS);
}
