import type { Context } from '#server/platform/context.ts';
import type { Prisma } from '#server/platform/db/client.ts';
import { NEWEST_FIRST, readPage } from '#server/platform/paging.ts';
import { indexedWords, textHas } from '#server/platform/search-text.ts';
import { countRows } from '#server/platform/tallies.ts';
import type { ListEmailsInput } from '#shared/features/mail.ts';
import type { Page } from '#shared/lists.ts';
import { can, RESOURCES } from '#shared/permissions.ts';
import { deliveryView, type DeliveryView, emailView, type EmailView } from './email-view.ts';

const RECORD_VIEWS = RESOURCES.map((resource) => `${resource}:view` as const);

export const ABOUT_TRASHED_CLIENT: Prisma.EmailWhereInput = { client: { trashedAt: { not: null } } };

/**
 * Never account mail, even for an admin, and never another person's draft. Mail about a client or a record is for
 * those who may view it.
 */
export function permittedEmails({ actor }: Context): Prisma.EmailWhereInput {
  const aboutClients = can(actor, 'crm:view') ? [] : [{ clientId: null }];
  const aboutMoney = can(actor, 'finance:view')
    ? []
    : [{ OR: [{ isFinancial: false }, { authorId: actor.id }] }];
  const denied = RECORD_VIEWS.filter((permission) => !can(actor, permission));
  return {
    audience: 'staff',
    AND: [
      ...aboutClients,
      ...aboutMoney,
      ...(denied.length > 0 ? [{ NOT: { needs: { hasSome: denied } } }] : []),
      { OR: [{ status: { not: 'draft' } }, { authorId: actor.id }] },
    ],
  };
}

export function visibleEmails(ctx: Context): Prisma.EmailWhereInput {
  return { ...permittedEmails(ctx), NOT: ABOUT_TRASHED_CLIENT };
}

function matching({ status, clientId, search }: ListEmailsInput): Prisma.EmailWhereInput[] {
  return [{ status, clientId }, ...indexedWords(search).map(textHas)];
}

export function listEmails(ctx: Context, input: ListEmailsInput): Promise<Page<EmailView>> {
  return readPage(input, {
    sort: NEWEST_FIRST,
    where: [permittedEmails(ctx), ...matching(input)],
    hidden: [ABOUT_TRASHED_CLIENT],
    find: (query) => ctx.db.email.findMany(query),
    count: (query) => countRows(ctx.db, 'Email', query.where),
    view: emailView,
  });
}

/** The admin's delivery log: all that went out or tried to, account mail too, and never a body. */
export function listDeliveries(ctx: Context, input: ListEmailsInput): Promise<Page<DeliveryView>> {
  const outgoing: Prisma.EmailWhereInput = { status: { notIn: ['draft', 'received'] } };
  return readPage(input, {
    sort: NEWEST_FIRST,
    where: [outgoing, ...matching(input)],
    find: (query) => ctx.db.email.findMany({ ...query, omit: { body: true, html: true } }),
    count: (query) => countRows(ctx.db, 'Email', query.where),
    view: deliveryView,
  });
}
