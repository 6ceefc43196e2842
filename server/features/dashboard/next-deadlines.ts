import type { UserContext } from '#server/platform/context.ts';
import { Prisma } from '#server/platform/db/client.ts';
import { deadlinesPath, MONEY_KINDS } from '#shared/features/deadlines.ts';
import { can } from '#shared/permissions.ts';
import type { Deadline } from '../deadlines/deadline-view.ts';
import { listDeadlines } from '../deadlines/read-deadlines.ts';
import { answerableOwner } from './sales-matters.ts';

const SHOWN = 5;

/** The matters "overdue invoices" and "supplier payments due" already say these. */
const NOT_A_MATTER = Prisma.sql`d.kind <> 'supplier_payment'
  AND NOT (d.problem IN ('invoice_sent', 'invoice_draft') AND d.urgency = 'overdue')`;

export interface NextDeadlines {
  items: Deadline[];
  total: number;
  to: string;
}

/** An agent's own, and all that is about money for those who see it. A manager gets everyone's. */
export async function nextDeadlines(ctx: UserContext): Promise<NextDeadlines | null> {
  const seesMoney = can(ctx.actor, 'finance:view');
  if (!seesMoney && !can(ctx.actor, 'operations:view')) return null;
  const ownerId = answerableOwner(ctx);
  const theirs = ownerId
    ? Prisma.sql`(d."ownerId" = ${ownerId}::uuid OR d.kind IN (${Prisma.join(MONEY_KINDS)}))`
    : Prisma.sql`true`;
  const { items, total } = await listDeadlines(
    ctx,
    { limit: SHOWN },
    Prisma.sql`${theirs} AND ${NOT_A_MATTER}`,
  );
  return { items, total, to: deadlinesPath(ctx.actor) + (ownerId && !seesMoney ? '&owner=me' : '') };
}
