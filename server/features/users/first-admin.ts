import { type Context, inTransaction } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import type { RequestContext } from '#server/platform/http/guards.ts';
import type { SetUpInput } from '#shared/features/users.ts';
import { displayName } from '#shared/text.ts';
import { agencySettings } from '../settings/agency.ts';
import { writeSettings } from '../settings/setting.ts';
import { createUser } from './create-user.ts';
import { lockLinks, makeLink, presentLink, redeemLink } from './links.ts';
import { NO_PASSWORD } from './passwords.ts';
import { startSession } from './sessions.ts';

export async function needsSetUp(ctx: Context): Promise<boolean> {
  const where = { passwordHash: { not: NO_PASSWORD } };
  return (await ctx.db.user.findFirst({ where, select: { id: true } })) === null;
}

/** Makes the admin that ADMIN_EMAIL and ADMIN_PASSWORD describe, when nobody can sign in yet. */
export async function makeAdminFromSettings(ctx: Context): Promise<void> {
  const { ADMIN_EMAIL: email, ADMIN_PASSWORD: password } = ctx.config;
  if (!email || !password) return;
  await inTransaction(ctx, async (ctx) => {
    await lockLinks(ctx);
    if (!(await needsSetUp(ctx))) return;
    await createUser(ctx, { email, password, firstName: displayName(email), lastName: '', roles: ['admin'] });
  });
}

/** The one-time link for the console. */
export function makeSetUpLink(ctx: Context): Promise<string> {
  return makeLink(ctx, { purpose: 'set_up' });
}

export async function checkSetUpLink(ctx: RequestContext, token: string): Promise<{ valid: boolean }> {
  return { valid: (await presentLink(ctx, 'set_up', token)) !== null && (await needsSetUp(ctx)) };
}

export async function setUpAgency(
  ctx: RequestContext,
  { token, agencyName, ...account }: SetUpInput,
): Promise<void> {
  await redeemLink(ctx, 'set_up', token, async (ctx) => {
    if (!(await needsSetUp(ctx))) throw new AppError('DEAD_LINK');

    await ctx.db.accountLink.deleteMany({ where: { purpose: 'set_up' } });
    const admin = await createUser(ctx, { ...account, roles: ['admin'] });
    await writeSettings(ctx, agencySettings, { name: agencyName });
    await startSession(ctx, admin.id);
  });
}
