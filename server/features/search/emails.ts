import { Prisma } from '#server/platform/db/client.ts';
import { OWN_TEXT } from '#server/platform/search-text.ts';
import { formatDay, manilaDay } from '#shared/days.ts';
import { linkTo } from '#shared/links.ts';
import { can } from '#shared/permissions.ts';
import { visibleEmails } from '../mail/read-emails.ts';
import { BY_TEXT } from './candidates.ts';
import { joined, type Searchable } from './searchable.ts';

const { sql } = Prisma;

// A campaign has one copy for each client, and they would crowd out everything else.
const NO_COPIES = sql`r."purposeKind" IS DISTINCT FROM 'campaign'`;

export const searchableEmails: Searchable = {
  type: 'emails',
  label: 'Emails',
  needs: ['emails:view'],
  source: ({ actor }) => ({
    table: 'Email',
    places: [OWN_TEXT],
    names: [BY_TEXT],
    within: [
      NO_COPIES,
      ...(can(actor, 'crm:view') ? [] : [sql`r."clientId" IS NULL`]),
      ...(can(actor, 'finance:view') ? [] : [sql`(NOT r."isFinancial" OR r."authorId" = ${actor.id}::uuid)`]),
    ],
  }),
  async read(ctx, ids) {
    const emails = await ctx.db.email.findMany({
      where: { AND: visibleEmails(ctx), id: ids },
      select: { id: true, subject: true, status: true, from: true, to: true, sendAt: true },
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
};
