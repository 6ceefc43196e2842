import { today } from '#server/platform/clock.ts';
import { type Context, inTransaction } from '#server/platform/context.ts';
import { takeLock } from '#server/platform/db/client.ts';
import { AppError } from '#server/platform/errors.ts';
import {
  type AdjustInput,
  formatMiles,
  PLATFORM_LABELS,
  type SocialInput,
} from '#shared/features/loyalty.ts';
import { grant } from './ledger.ts';
import { openAccount, requireMiles } from './open-account.ts';
import { readProgramme } from './programme.ts';
import { getMember, type MemberView } from './read-members.ts';
import { tell } from './tell.ts';

/** Adds or takes away miles by hand. It never overdraws, and counts towards no tier. */
export function adjustMiles(ctx: Context, input: AdjustInput): Promise<MemberView> {
  const { memberId, miles, reason } = input;
  const key = `adjust ${input.idempotencyKey}`;
  return inTransaction(ctx, async (ctx) => {
    await takeLock(ctx.db, key);
    const account = await openAccount(ctx, memberId);
    const earlier = await ctx.db.mileEntry.findUnique({ where: { key }, include: { member: true } });
    if (!earlier) {
      if (miles < 0) requireMiles(account, -miles, 'miles');
      const day = today(ctx.clock);
      await grant(ctx, await readProgramme(ctx), [{ account, miles, reason, key, day, kind: 'adjusted' }]);
    } else if (earlier.member.clientId !== account.clientId || earlier.miles !== miles) {
      throw new AppError('IDEMPOTENCY_CONFLICT', { number: `an adjustment for ${earlier.member.number}` });
    }
    return getMember(ctx, account.id);
  });
}

/** For a post or a review. Each platform is rewarded once a day, so two colleagues who saw it cannot both do so. */
export function rewardSocial(ctx: Context, { memberId, platform, note }: SocialInput): Promise<MemberView> {
  return inTransaction(ctx, async (ctx) => {
    const account = await openAccount(ctx, memberId);
    const programme = await readProgramme(ctx);
    const [miles, day, { name }] = [programme.socialMiles, today(ctx.clock), account.client];
    if (miles === 0) throw new AppError('NO_SOCIAL_REWARD');
    const key = `social ${account.id} ${platform} ${day}`;
    if (await ctx.db.mileEntry.count({ where: { key } }))
      throw new AppError('ALREADY_REWARDED', { name, platform: PLATFORM_LABELS[platform] }, 'platform');

    await grant(ctx, programme, [{ account, miles, day, key, platform, reason: note, kind: 'social' }]);
    const message = `${name} earned ${formatMiles(miles)} for a post on ${PLATFORM_LABELS[platform]}.`;
    await tell(ctx, 'social_reward', [{ account, message, details: { miles, platform } }]);
    return getMember(ctx, account.id);
  });
}
