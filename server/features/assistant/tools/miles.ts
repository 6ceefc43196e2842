import * as z from 'zod';
import { TIERS } from '#shared/features/loyalty.ts';
import { id } from '#shared/fields.ts';
import { linkTo } from '#shared/links.ts';
import type { MemberSummary } from '../../loyalty/read-members.ts';
import { limit, reading, type ToolContext } from './tool.ts';

function memberOf({ mention }: ToolContext, member: MemberSummary): object {
  return {
    ...mention.record(member.number, linkTo.member(member.id)),
    client: mention.client(member.client),
    miles: member.balance,
    tier: member.tier,
  };
}

export const readMiles = reading({
  name: 'read_miles',
  description:
    'A client’s loyalty miles, tier and latest entries. Without a client, the members with most miles.',
  schema: z.object({ client_id: id.optional(), tier: z.enum(TIERS).optional(), limit }),
  async read(ctx, { client_id: clientId, tier, limit: most }) {
    const { loyalty } = ctx.api;
    if (!clientId) {
      const { total, items } = await loyalty.members({ tier, sort: 'balance', order: 'desc', limit: most });
      return { total, members: items.map((member) => memberOf(ctx, member)) };
    }
    const member = await loyalty.get({ clientId });
    if (!member) return { note: 'This client is not a member of the loyalty programme.' };
    const { items } = await loyalty.ledger({ memberId: member.id, limit: most });
    return {
      ...memberOf(ctx, member),
      nextTier: member.nextTier && { tier: member.nextTier.tier, milesToGo: member.nextTier.toGo },
      expiring: member.expiring.map(({ on, miles }) => ({ on, miles })),
      entries: items.map(({ day, label, miles }) => ({ day, label, miles })),
    };
  },
});
