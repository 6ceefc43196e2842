import { OWN_TEXT } from '#server/platform/search-text.ts';
import { linkTo } from '#shared/links.ts';
import { visibleCampaigns } from '../marketing/read-campaigns.ts';
import { named } from './candidates.ts';
import type { Searchable } from './searchable.ts';

export const searchableCampaigns: Searchable = {
  type: 'campaigns',
  label: 'Campaigns',
  needs: ['marketing:view'],
  source: () => ({ table: 'Campaign', places: [OWN_TEXT], names: [named('r."searchText"')] }),
  read: async (ctx, id) =>
    (
      await ctx.db.campaign.findMany({
        where: { AND: visibleCampaigns(ctx), id },
        select: { id: true, name: true, subject: true },
      })
    ).map((row) => ({
      id: row.id,
      title: row.name,
      subtitle: row.subject,
      money: null,
      url: linkTo.campaign(row.id),
    })),
};
