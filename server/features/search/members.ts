import type { Prisma } from '#server/platform/db/client.ts';
import { searchWords } from '#server/platform/search-text.ts';
import { formatMiles, TIER_LABELS } from '#shared/features/loyalty.ts';
import { linkTo } from '#shared/links.ts';
import { CLIENT_REF } from '../clients/client-view.ts';
import { visibleMembers } from '../loyalty/read-members.ts';
import { joined, searchable } from './searchable.ts';

/** By number alone, since a name already finds the client. */
export const searchableMembers = searchable<Prisma.MemberWhereInput>({
  type: 'members',
  label: 'Loyalty members',
  needs: ['marketing:view'],
  matching: (_, query) => [visibleMembers(), ...searchWords(query).map((searchText) => ({ searchText }))],
  named: (name) => ({ searchText: name }),
  find: async (ctx, query) =>
    (
      await ctx.db.member.findMany({ ...query, include: { client: CLIENT_REF }, orderBy: { id: 'desc' } })
    ).map(({ id, number, client, tier, balance }) => ({
      id,
      title: number,
      subtitle: joined(client.name, TIER_LABELS[tier], formatMiles(balance)),
      money: null,
      url: linkTo.member(id),
    })),
});
