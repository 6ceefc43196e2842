import type { Context } from '#server/platform/context.ts';
import type { Prisma } from '#server/platform/db/client.ts';
import { NEWEST_FIRST, readPage } from '#server/platform/paging.ts';
import { searchWords } from '#server/platform/search-text.ts';
import type { ListEmailsInput } from '#shared/features/mail.ts';
import type { Page } from '#shared/lists.ts';
import { can } from '#shared/permissions.ts';
import { deliveryView, type DeliveryView, emailView, type EmailView } from './email-view.ts';

/** Never account mail, even for an admin. Mail about a client is for those who may view that client. */
export function visibleEmails(ctx: Context): Prisma.EmailWhereInput {
  const aboutClients = can(ctx.actor, 'crm:view') ? [{ client: { trashedAt: null } }] : [];
  const aboutMoney = can(ctx.actor, 'finance:view')
    ? []
    : [{ OR: [{ isFinancial: false }, { authorId: ctx.actor.id }] }];
  return { audience: 'staff', OR: [{ clientId: null }, ...aboutClients], AND: aboutMoney };
}

function matching({ status, clientId, search }: ListEmailsInput): Prisma.EmailWhereInput[] {
  return [{ status, clientId }, ...searchWords(search).map((word) => ({ searchText: word }))];
}

export function listEmails(ctx: Context, input: ListEmailsInput): Promise<Page<EmailView>> {
  return readPage(input, {
    sort: NEWEST_FIRST,
    where: [visibleEmails(ctx), ...matching(input)],
    find: (query) => ctx.db.email.findMany(query),
    count: (query) => ctx.db.email.count(query),
    view: emailView,
  });
}

/** The admin's delivery log: all that went out or tried to, account mail too, and never a body. */
export function listDeliveries(ctx: Context, input: ListEmailsInput): Promise<Page<DeliveryView>> {
  const outgoing: Prisma.EmailWhereInput = { status: { notIn: ['draft', 'received'] } };
  return readPage(input, {
    sort: NEWEST_FIRST,
    where: [outgoing, ...matching(input)],
    find: (query) => ctx.db.email.findMany({ ...query, omit: { body: true } }),
    count: (query) => ctx.db.email.count(query),
    view: deliveryView,
  });
}
