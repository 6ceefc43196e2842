import { later } from '#server/platform/clock.ts';
import { publicUrl } from '#server/platform/config.ts';
import { type Context, inTransaction } from '#server/platform/context.ts';
import { takeLock } from '#server/platform/db/client.ts';
import { AppError } from '#server/platform/errors.ts';
import type { AccountLink, LinkPurpose } from '#server/platform/generated/client.ts';
import type { RequestContext } from '#server/platform/http/guards.ts';
import { countAttempt, forgiveAttempt } from '#server/platform/throttle.ts';
import { newToken, sha256 } from '#server/platform/tokens.ts';
import { DAY_MS, HOUR_MS } from '#shared/days.ts';

const KINDS: Record<LinkPurpose, { page: string; lifetime: number }> = {
  set_up: { page: '/setup', lifetime: DAY_MS },
  invitation: { page: '/sign-up', lifetime: 7 * DAY_MS },
  password_reset: { page: '/reset-password', lifetime: HOUR_MS },
  email_change: { page: '/confirm-email', lifetime: DAY_MS },
};

// An expired invitation stays in the admin's list this long, to be sent again.
const KEPT_AFTER_EXPIRY_MS = 30 * DAY_MS;

type Grant = Pick<AccountLink, 'purpose'> & Partial<Pick<AccountLink, 'userId' | 'email' | 'roles'>>;

/** Takes turns with every other transaction that uses or voids a link. */
export async function lockLinks(ctx: Context): Promise<void> {
  await takeLock(ctx.db, 'account links');
}

/** A link that has no token yet, for an email to carry. */
export function reserveLink(ctx: Context, grant: Grant): Promise<AccountLink> {
  return ctx.db.accountLink.create({
    data: { ...grant, expiresAt: later(ctx.clock, KINDS[grant.purpose].lifetime) },
  });
}

/** Gives a link its token, unless it is dead. The token follows `#`, so that it reaches no server's or proxy's log. */
export async function mintLink(ctx: Context, id: string): Promise<string | null> {
  const token = newToken();
  const [link] = await ctx.db.accountLink.updateManyAndReturn({
    where: { id, expiresAt: { gt: ctx.clock.now() } },
    data: { tokenHash: sha256(token) },
  });
  return link ? `${publicUrl(ctx.config)}${KINDS[link.purpose].page}#${token}` : null;
}

/** A link to hand over in person. */
export async function makeLink(ctx: Context, grant: Grant): Promise<string> {
  const url = await mintLink(ctx, (await reserveLink(ctx, grant)).id);
  if (!url) throw new AppError('DEAD_LINK');
  return url;
}

/** The living link behind a token. Misses are throttled, so call it outside any transaction. */
export async function presentLink(
  ctx: RequestContext,
  purpose: LinkPurpose,
  token: string,
): Promise<AccountLink | null> {
  const limit = { key: `link address ${ctx.address}`, attempts: 30, minutes: 15 };
  await countAttempt(ctx, limit);
  const link = await ctx.db.accountLink.findUnique({
    where: {
      tokenHash: sha256(token),
      purpose,
      expiresAt: { gt: ctx.clock.now() },
      OR: [{ userId: null }, { user: { deactivatedAt: null } }],
    },
  });
  if (link) await forgiveAttempt(ctx, limit);
  return link;
}

/** Spends a link and does `act` in one transaction, so a refused act leaves the link alive. */
export async function redeemLink(
  ctx: RequestContext,
  purpose: LinkPurpose,
  token: string,
  act: (ctx: RequestContext, link: AccountLink) => Promise<void>,
): Promise<void> {
  const link = await presentLink(ctx, purpose, token);
  if (!link) throw new AppError('DEAD_LINK');
  await inTransaction(ctx, async (ctx) => {
    await lockLinks(ctx);
    const { count } = await ctx.db.accountLink.deleteMany({ where: { id: link.id } });
    if (count === 0) throw new AppError('DEAD_LINK');
    await act(ctx, link);
  });
}

export async function pruneLinks(ctx: Context): Promise<void> {
  await ctx.db.accountLink.deleteMany({
    where: { expiresAt: { lt: later(ctx.clock, -KEPT_AFTER_EXPIRY_MS) } },
  });
}
