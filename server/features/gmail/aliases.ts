import { type Context, inTransaction, type UserContext } from '#server/platform/context.ts';
import { takeLock } from '#server/platform/db/client.ts';
import { AppError, found } from '#server/platform/errors.ts';
import { type EventHandler, recordEvent } from '#server/platform/events.ts';
import type { GmailAlias } from '#server/platform/generated/client.ts';
import type { Instant } from '#shared/days.ts';
import type { AliasInput } from '#shared/features/google.ts';
import { fullName } from '#shared/text.ts';
import { disconnect } from '../google/disconnect.ts';
import { grantView, type GrantView } from '../google/grants.ts';

export const GMAIL_SENDER = 'gmail';
const MAX_ALIASES = 10;

export interface AliasView {
  id: string;
  address: string;
  name: string;
  grant: GrantView | null;
  sync: { syncedAt: Instant | null; problem: string | null; unreadable: number } | null;
  /** Emails that have yet to go out from it. */
  waiting: number;
}

export function lockAliases(ctx: Context): Promise<void> {
  return takeLock(ctx.db, 'gmail aliases');
}

export async function requireOwnAlias(ctx: UserContext, id: string): Promise<GmailAlias> {
  return found(await ctx.db.gmailAlias.findFirst({ where: { id, userId: ctx.actor.id } }), 'address');
}

export async function ownAliases(ctx: UserContext): Promise<AliasView[]> {
  const aliases = await ctx.db.gmailAlias.findMany({
    where: { userId: ctx.actor.id },
    include: { grant: true },
    orderBy: { id: 'asc' },
  });
  const syncs = await ctx.db.gmailSync.findMany({ where: { grant: { userId: ctx.actor.id } } });
  const waiting = await ctx.db.email.groupBy({
    by: ['sendAs'],
    where: { status: 'pending', sendAs: { in: aliases.map(({ address }) => address) } },
    _count: true,
  });
  return aliases.map(({ id, address, name, grant }) => {
    const sync = syncs.find(({ grantId }) => grantId === grant?.id);
    return {
      id,
      address,
      name,
      grant: grant && grantView(grant),
      sync: sync
        ? { syncedAt: sync.syncedAt?.toISOString() ?? null, problem: sync.problem, unreadable: sync.skipped }
        : null,
      waiting: waiting.find(({ sendAs }) => sendAs === address)?._count ?? 0,
    };
  });
}

/** Adding one's own address again renames it. */
export function saveAlias(ctx: UserContext, { address, name }: AliasInput): Promise<{ id: string }> {
  return inTransaction(ctx, async (ctx) => {
    await lockAliases(ctx);
    const userId = ctx.actor.id;
    // Until Google has vouched for an address, nobody holds it against a colleague.
    await ctx.db.gmailAlias.deleteMany({ where: { address, grantId: null, userId: { not: userId } } });
    const taken = await ctx.db.gmailAlias.findFirst({ where: { address, userId: { not: userId } } }).user();
    if (taken) throw new AppError('GMAIL_ALIAS_TAKEN', { who: fullName(taken) }, 'address');
    if ((await ctx.db.gmailAlias.count({ where: { userId, address: { not: address } } })) >= MAX_ALIASES)
      throw new AppError('GMAIL_TOO_MANY_ALIASES', { limit: MAX_ALIASES });

    await ctx.db.mailAlias.updateMany({ where: { address, userId }, data: { name } });
    await recordEvent(ctx, 'user.alias_saved', { id: userId }, { address });
    return ctx.db.gmailAlias.upsert({
      where: { address },
      create: { userId, address, name, createdAt: ctx.clock.now() },
      update: { name },
      select: { id: true },
    });
  });
}

/** An account that no alias uses any more is no longer read, and its access is revoked. */
export async function disconnectUnused(ctx: Context, userId: string): Promise<void> {
  const aliases = await ctx.db.gmailAlias.findMany({ where: { userId } });
  await disconnect(ctx, {
    userId,
    use: 'mail',
    id: { notIn: aliases.flatMap(({ grantId }) => grantId ?? []) },
  });
}

export function removeAlias(ctx: UserContext, id: string): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    await lockAliases(ctx);
    const { address, userId } = await requireOwnAlias(ctx, id);
    await ctx.db.gmailAlias.delete({ where: { id } });
    await ctx.db.mailAlias.deleteMany({ where: { address, userId } });
    await recordEvent(ctx, 'user.alias_removed', { id: userId }, { address });
    await disconnectUnused(ctx, userId);
  });
}

/** When an admin's act ends a grant, its addresses leave the composer. */
export const withdrawAliases: EventHandler = {
  on: ['user.google_disconnected'],
  async handle(ctx, { recordId: userId }) {
    await lockAliases(ctx);
    const connected = await ctx.db.gmailAlias.findMany({ where: { userId, grantId: { not: null } } });
    await ctx.db.mailAlias.deleteMany({
      where: {
        userId,
        senderKind: GMAIL_SENDER,
        address: { notIn: connected.map(({ address }) => address) },
      },
    });
  },
};
