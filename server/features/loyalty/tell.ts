import type { Context } from '#server/platform/context.ts';
import type { Prisma } from '#server/platform/db/client.ts';
import type { Priority } from '#server/platform/generated/client.ts';
import { linkTo } from '#shared/links.ts';
import { dispatchSoon } from '../notifications/notify.ts';
import { ownerOrManagers } from '../users/recipients.ts';
import type { Account } from './account.ts';

const TOPICS = {
  welcome: { title: 'New loyalty member', priority: 'high' },
  miles_earned: { title: 'Miles earned', priority: 'medium' },
  tier_upgrade: { title: 'Tier upgrade', priority: 'high' },
  miles_expiring: { title: 'Miles expiring', priority: 'high' },
  birthday_bonus: { title: 'Birthday bonus', priority: 'high' },
  social_reward: { title: 'Social reward', priority: 'low' },
  redemption: { title: 'Reward redemption', priority: 'medium' },
} satisfies Record<string, { title: string; priority: Priority }>;

export interface News {
  account: Account;
  message: string;
  details: Prisma.InputJsonObject;
  /** By default the client's owner, or else the managers. */
  to?: string[];
}

/** Notifies staff about many members in one write. */
export async function tell(ctx: Context, type: keyof typeof TOPICS, news: News[]): Promise<void> {
  const readers = new Map<string | null, string[]>();
  const data: Prisma.NotificationCreateManyInput[] = [];
  for (const { account, message, details, to } of news) {
    const { id, ownerId, trashedAt } = account.client;
    if (trashedAt) continue;
    if (!to && !readers.has(ownerId))
      readers.set(ownerId, await ownerOrManagers(ctx, ownerId, 'marketing:view'));
    for (const userId of to ?? readers.get(ownerId) ?? []) {
      data.push({
        ...TOPICS[type],
        userId,
        message,
        type: 'loyalty',
        clientId: id,
        needs: 'marketing:view',
        actionUrl: linkTo.member(account.id),
        actionText: 'View member',
        metadata: { memberId: account.id, membershipNumber: account.number, type, ...details },
        createdAt: ctx.clock.now(),
      });
    }
  }
  if (data.length === 0) return;
  await ctx.db.notification.createMany({ data });
  dispatchSoon(ctx);
}
