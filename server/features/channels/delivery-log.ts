import type { Context } from '#server/platform/context.ts';
import type { Prisma } from '#server/platform/db/client.ts';
import type { EmailStatus } from '#server/platform/generated/client.ts';
import { NEWEST_FIRST, readPage } from '#server/platform/paging.ts';
import { literally } from '#server/platform/search-text.ts';
import type { Instant } from '#shared/days.ts';
import type { DeliveryStatus, ListDeliveriesInput } from '#shared/features/channels.ts';
import type { Page } from '#shared/lists.ts';
import { fullName } from '#shared/text.ts';
import { TEST_MESSAGE } from './address-message.ts';

const MAX_WORDS = 12;

export interface NoticeDeliveryView {
  id: string;
  title: string;
  to: string;
  status: DeliveryStatus;
  problem: string | null;
  attempts: number;
  canResend: boolean;
  nextAttemptAt: Instant | null;
  sentAt: Instant | null;
  createdAt: Instant;
}

const RELATED = {
  notification: { select: { title: true } },
  user: { select: { firstName: true, lastName: true, email: true } },
  email: { select: { status: true, problem: true, attempts: true, sendAt: true, sentAt: true } },
} satisfies Prisma.NoticeDeliveryInclude;

type Row = Prisma.NoticeDeliveryGetPayload<{ include: typeof RELATED }>;

function statusOf(status: Row['status'] | EmailStatus): DeliveryStatus {
  if (status === 'expired') return 'skipped';
  return status === 'in_outbox' || status === 'draft' || status === 'received' ? 'pending' : status;
}

function deliveryView(row: Row): NoticeDeliveryView {
  const attempt = row.email ?? row;
  const status = statusOf(attempt.status);
  const title = row.isTest ? TEST_MESSAGE.title : row.notification?.title;
  return {
    id: row.id,
    title: title ?? 'A deleted notice',
    to: row.user ? fullName(row.user) : 'Agency chat',
    status,
    problem: row.problem ?? attempt.problem,
    attempts: attempt.attempts,
    canResend: title !== undefined && (status === 'failed' || status === 'outcome_unknown'),
    nextAttemptAt: status === 'pending' || status === 'scheduled' ? attempt.sendAt.toISOString() : null,
    sentAt: attempt.sentAt?.toISOString() ?? null,
    createdAt: row.createdAt.toISOString(),
  };
}

function withStatus(status: DeliveryStatus | undefined): Prisma.NoticeDeliveryWhereInput {
  if (!status || status === 'scheduled') return { status };
  return { OR: [{ status }, { email: { status: status === 'skipped' ? 'expired' : status } }] };
}

function withWord(word: string): Prisma.NoticeDeliveryWhereInput {
  const has = { contains: literally(word), mode: 'insensitive' } as const;
  return {
    OR: [{ notification: { title: has } }, { user: { OR: [{ firstName: has }, { lastName: has }] } }],
  };
}

export function listDeliveries(ctx: Context, input: ListDeliveriesInput): Promise<Page<NoticeDeliveryView>> {
  const words = input.search?.match(/\S+/g)?.slice(0, MAX_WORDS) ?? [];
  return readPage(input, {
    sort: NEWEST_FIRST,
    where: [{ channel: input.channel }, withStatus(input.status), ...words.map(withWord)],
    find: (query) => ctx.db.noticeDelivery.findMany({ ...query, include: RELATED }),
    count: (query) => ctx.db.noticeDelivery.count(query),
    view: deliveryView,
  });
}
