import {
  Banknote,
  BookUser,
  Building2,
  CalendarClock,
  FilePen,
  HandCoins,
  type LucideIcon,
  Signature,
  Stamp,
  Ticket,
  Undo2,
} from 'lucide-react';
import type { ReactNode } from 'react';
import { type Day, daysBetween, formatDay, formatInstant, formatTime, manilaDay } from '#shared/days.ts';
import type { DeadlineKind, Urgency } from '#shared/features/deadlines.ts';
import { plural } from '#shared/text.ts';
import type { RouterOutputs } from '#web/app/trpc.ts';
import { StatusBadge, type Tone } from '#web/ui/status-badge.tsx';

export type Deadline = RouterOutputs['deadlines']['list']['items'][number];

export const KINDS: Record<DeadlineKind, { label: string; icon: LucideIcon }> = {
  ticketing: { label: 'Ticketing limits', icon: Ticket },
  unconfirmed_line: { label: 'Unconfirmed lines', icon: CalendarClock },
  contract: { label: 'Unsigned contracts', icon: Signature },
  passport: { label: 'Passports', icon: BookUser },
  visa: { label: 'Visas', icon: Stamp },
  instalment: { label: 'Client instalments', icon: Banknote },
  supplier_payment: { label: 'Supplier payments', icon: Building2 },
  supplier_claim: { label: 'Due from suppliers', icon: HandCoins },
  client_refund: { label: 'Refunds to clients', icon: Undo2 },
  change_request: { label: 'Changes to approve', icon: FilePen },
};

export const URGENCY_TONES: Record<Urgency, Tone> = {
  critical: 'danger',
  overdue: 'danger',
  soon: 'warning',
  upcoming: 'neutral',
};

export function aboutText({ subject, client }: Deadline): string {
  return client && client !== subject ? `${subject} · ${client}` : subject;
}

export function dueText({ kind, dueAt }: Deadline): string {
  return kind === 'ticketing' ? formatInstant(dueAt) : formatDay(manilaDay(dueAt));
}

/** `Today`, `In 3 days` or `2 days late`. */
function countdown(due: Day, today: Day): string {
  const days = daysBetween(today, due);
  if (days < 0) return `${plural(-days, 'day')} late`;
  return ['Today', 'Tomorrow'][days] ?? `In ${days} days`;
}

function timeLeft({ kind, urgency, dueAt, departure }: Deadline): string {
  const today = manilaDay(new Date());
  // "36 days late" would puzzle on a booking made yesterday.
  if (departure && departure >= today && URGENCY_TONES[urgency] === 'danger')
    return `Leaves ${countdown(departure, today).toLowerCase()}`;
  const days = countdown(manilaDay(dueAt), today);
  if (kind !== 'ticketing') return days;
  return new Date(dueAt) < new Date() ? 'Limit passed' : `${days}, ${formatTime(dueAt)}`;
}

export function DueBadge({ deadline }: { deadline: Deadline }): ReactNode {
  return <StatusBadge tone={URGENCY_TONES[deadline.urgency]}>{timeLeft(deadline)}</StatusBadge>;
}
