import { today } from '#server/platform/clock.ts';
import type { Context } from '#server/platform/context.ts';
import type { Prisma } from '#server/platform/db/client.ts';
import { AppError } from '#server/platform/errors.ts';
import type { EmailStatus } from '#server/platform/generated/client.ts';
import { readPage } from '#server/platform/paging.ts';
import type { Day, Instant } from '#shared/days.ts';
import type { ListFiringsInput, RuleKey } from '#shared/features/automation.ts';
import { linkTo } from '#shared/links.ts';
import type { Page } from '#shared/lists.ts';
import { can } from '#shared/permissions.ts';
import { visibleClients } from '../clients/read-clients.ts';
import { comingOccasions } from './occasions.ts';
import { readRule } from './rules.ts';

const MAX_NEXT = 25;

interface Next {
  id: string;
  day: Day;
  client: { id: string; name: string };
  address: string | null;
  record: { label: string; link: string } | null;
}

interface FiringView {
  id: string;
  at: Instant;
  client: { id: string; name: string };
  /** The subject or the task's title, and its page, for those who may open it. */
  made: { label: string; link: string } | null;
  status: EmailStatus | 'task' | 'deleted';
  problem: string | null;
}

const INCLUDE = {
  client: { select: { id: true, name: true } },
  email: { select: { id: true, subject: true, status: true, problem: true, sentAt: true, sendAt: true } },
  task: { select: { id: true, title: true, trashedAt: true } },
} as const;

function requireView(ctx: Context, key: RuleKey): void {
  if (!can(ctx.actor, 'crm:view') || (key === 'instalment' && !can(ctx.actor, 'finance:view')))
    throw new AppError('NOT_ALLOWED');
}

export async function whoIsNext(ctx: Context, key: RuleKey): Promise<{ items: Next[]; more: boolean }> {
  requireView(ctx, key);
  const now = today(ctx.clock);
  const occasions = await comingOccasions(ctx, await readRule(ctx, key), MAX_NEXT + 1);
  const items = occasions.slice(0, MAX_NEXT).map(({ recordId, occasion, dueOn, client, address, facts }) => ({
    id: `${recordId} ${occasion}`,
    day: dueOn < now ? now : dueOn,
    client: { id: client.id, name: client.name },
    address,
    record:
      facts.number && (facts.kind !== 'trip' || can(ctx.actor, 'operations:view'))
        ? { label: facts.number + (facts.overdue ? ', if overdue' : ''), link: linkTo[facts.kind](recordId) }
        : null,
  }));
  return { items, more: occasions.length > MAX_NEXT };
}

function firingView(
  ctx: Context,
  { id, createdAt, client, email, task }: Prisma.RuleFiringGetPayload<{ include: typeof INCLUDE }>,
): FiringView {
  const at = (email?.sentAt ?? email?.sendAt ?? createdAt).toISOString();
  if (email) {
    const mayRead = can(ctx.actor, 'emails:view');
    const made = mayRead ? { label: email.subject, link: linkTo.email(email.id) } : null;
    return { id, at, client, made, status: email.status, problem: mayRead ? email.problem : null };
  }
  if (!task || task.trashedAt) return { id, at, client, made: null, status: 'deleted', problem: null };
  const made = can(ctx.actor, 'operations:view') ? { label: task.title, link: linkTo.task(task.id) } : null;
  return { id, at, client, made, status: 'task', problem: null };
}

export function listFirings(ctx: Context, input: ListFiringsInput): Promise<Page<FiringView>> {
  requireView(ctx, input.key);
  const where: Prisma.RuleFiringWhereInput[] = [{ rule: input.key, client: visibleClients() }];
  return readPage(input, {
    sort: { field: 'createdAt', type: 'time', order: 'desc' },
    where,
    find: (query) => ctx.db.ruleFiring.findMany({ ...query, include: INCLUDE }),
    count: (query) => ctx.db.ruleFiring.count(query),
    view: (row) => firingView(ctx, row),
  });
}
