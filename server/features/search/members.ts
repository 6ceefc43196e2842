import { OWN_TEXT } from '#server/platform/search-text.ts';
import { formatMiles, TIER_LABELS } from '#shared/features/loyalty.ts';
import { linkTo } from '#shared/links.ts';
import { visibleMembers } from '../loyalty/read-members.ts';
import { BY_TEXT } from './candidates.ts';
import { CLIENT_NAME } from './numbered.ts';
import { joined, type Searchable } from './searchable.ts';

/** By number alone, since a name already finds the client. */
export const searchableMembers: Searchable = {
  type: 'members',
  label: 'Loyalty members',
  needs: ['marketing:view'],
  source: () => ({ table: 'Member', places: [OWN_TEXT], names: [BY_TEXT] }),
  read: async (ctx, id) =>
    (
      await ctx.db.member.findMany({ where: { AND: visibleMembers(), id }, include: { client: CLIENT_NAME } })
    ).map((row) => ({
      id: row.id,
      title: row.number,
      subtitle: joined(row.client.name, TIER_LABELS[row.tier], formatMiles(row.balance)),
      money: null,
      url: linkTo.member(row.id),
    })),
};
