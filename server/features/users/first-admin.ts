import { later } from '#server/platform/clock.ts';
import { publicUrl } from '#server/platform/config.ts';
import { type Context, inTransaction } from '#server/platform/context.ts';
import { takeLock } from '#server/platform/db/client.ts';
import { AppError } from '#server/platform/errors.ts';
import type { RequestContext } from '#server/platform/http/guards.ts';
import { newToken, sha256 } from '#server/platform/tokens.ts';
import { DAY_MS } from '#shared/days.ts';
import type { SetUpInput } from '#shared/features/users.ts';
import { displayName } from '#shared/text.ts';
import { agencySettings } from '../settings/agency.ts';
import { writeSettings } from '../settings/setting.ts';
import { createUser } from './create-user.ts';
import { startSession } from './sessions.ts';

export async function needsSetUp(ctx: Context): Promise<boolean> {
  return (await ctx.db.user.findFirst({ select: { id: true } })) === null;
}

/** Makes the admin that ADMIN_EMAIL and ADMIN_PASSWORD describe, when there is no user yet. */
export async function makeAdminFromSettings(ctx: Context): Promise<void> {
  const { ADMIN_EMAIL: email, ADMIN_PASSWORD: password } = ctx.config;
  if (!email || !password) return;
  await inTransaction(ctx, async (ctx) => {
    await takeLock(ctx.db, 'first admin');
    if (!(await needsSetUp(ctx))) return;
    await createUser(ctx, { email, password, firstName: displayName(email), lastName: '', roles: ['admin'] });
  });
}

/** The one-time link for the console. The token follows `#`, so that it reaches no server's or proxy's log. */
export async function makeSetUpLink(ctx: Context): Promise<string> {
  const token = newToken();
  await ctx.db.accountLink.create({
    data: { tokenHash: sha256(token), purpose: 'set_up', expiresAt: later(ctx.clock, DAY_MS) },
  });
  return `${publicUrl(ctx.config)}/setup#${token}`;
}

export async function checkSetUpLink(ctx: Context, token: string): Promise<{ valid: boolean }> {
  const link = await ctx.db.accountLink.findUnique({
    where: { tokenHash: sha256(token), purpose: 'set_up', expiresAt: { gt: ctx.clock.now() } },
  });
  return { valid: link !== null && (await needsSetUp(ctx)) };
}

export function setUpAgency(
  ctx: RequestContext,
  { token, agencyName, ...account }: SetUpInput,
): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    await takeLock(ctx.db, 'first admin');
    if (!(await checkSetUpLink(ctx, token)).valid) throw new AppError('DEAD_LINK');

    await ctx.db.accountLink.deleteMany({ where: { purpose: 'set_up' } });
    const admin = await createUser(ctx, { ...account, roles: ['admin'] });
    await writeSettings(ctx, agencySettings, { name: agencyName });
    await startSession(ctx, admin.id);
  });
}
