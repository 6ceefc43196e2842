import type { Prisma } from '#server/platform/db/client.ts';
import { searchWords } from '#server/platform/search-text.ts';
import { formatDay, manilaDay } from '#shared/days.ts';
import { linkTo } from '#shared/links.ts';
import { visibleEmails } from '../mail/read-emails.ts';
import { joined, searchable } from './searchable.ts';

// A campaign has one copy for each client, and they would crowd out everything else.
const NO_COPIES: Prisma.EmailWhereInput = {
  OR: [{ purposeKind: null }, { purposeKind: { not: 'campaign' } }],
};

export const searchableEmails = searchable<Prisma.EmailWhereInput>({
  type: 'emails',
  label: 'Emails',
  needs: ['emails:view'],
  matching: (ctx, query) => [
    visibleEmails(ctx),
    NO_COPIES,
    ...searchWords(query).map((searchText) => ({ searchText })),
  ],
  named: (name) => ({ searchText: name }),
  async find(ctx, query) {
    const emails = await ctx.db.email.findMany({
      ...query,
      select: { id: true, subject: true, status: true, from: true, to: true, sendAt: true },
      orderBy: { id: 'desc' },
    });
    return emails.map(({ id, subject, status, from, to, sendAt }) => ({
      id,
      title: subject || 'No subject',
      subtitle: joined(
        status === 'received' ? `From ${from}` : to[0] && `To ${to.join(', ')}`,
        status === 'draft' ? 'Draft' : formatDay(manilaDay(sendAt)),
      ),
      money: null,
      url: linkTo.email(id),
    }));
  },
});
