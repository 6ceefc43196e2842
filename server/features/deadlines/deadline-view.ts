import type { Money } from '#shared/currency.ts';
import { dateToDay, type Day, type Instant } from '#shared/days.ts';
import type { DeadlineKind, Urgency } from '#shared/features/deadlines.ts';
import { payablePath } from '#shared/features/payables.ts';
import { linkTo } from '#shared/links.ts';
import type { OpenDeadline } from './open-deadlines.ts';
import type { Problem } from './source.ts';

export interface Deadline {
  id: string;
  kind: DeadlineKind;
  urgency: Urgency;
  dueAt: Instant;
  /** What to do, such as "Issue tickets". */
  action: string;
  subject: string;
  client: string | null;
  booking: string | null;
  owner: string | null;
  departure: Day | null;
  money: Money | null;
  /** Where it is dealt with. */
  to: string;
}

const ACTIONS: Record<Problem, string> = {
  not_ticketed: 'Issue tickets',
  not_confirmed: 'Get it confirmed',
  contract_draft: 'Send the contract',
  contract_sent: 'Get a signature',
  contract_viewed: 'Get a signature',
  contract_declined: 'Replace a declined contract',
  contract_expired: 'Replace an expired contract',
  passport_short: 'Renew a short passport',
  passport_missing: 'Get passport details',
  passport_embassy: 'Collect from the embassy',
  passport_courier: 'Track the passport',
  visa_unchecked: 'Check if a visa is needed',
  visa_needed: 'Apply for a visa',
  visa_applied: 'Follow up the visa',
  visa_denied: 'Deal with a denied visa',
  invoice_draft: 'Issue the invoice',
  invoice_sent: 'Collect a payment',
  plan_unpaid: 'Collect an instalment',
  supplier_unpaid: 'Pay the supplier',
  supplier_refund: 'Claim a refund',
  supplier_commission: 'Claim commission',
  supplier_both: 'Claim refund and commission',
  refund_unpaid: 'Refund the client',
  change_waiting: 'Decide on a change',
};

function fixPath({ kind, problem, recordId, bookingId }: OpenDeadline): string {
  const booking = linkTo.booking(bookingId ?? '');
  const paths: Record<DeadlineKind, string> = {
    ticketing: `${booking}?line=${recordId}`,
    unconfirmed_line: `${booking}?line=${recordId}`,
    contract: linkTo.contract(recordId),
    passport: `${booking}?tab=travellers`,
    visa: `${booking}?tab=travellers`,
    instalment: problem === 'plan_unpaid' ? `${booking}?tab=money` : linkTo.invoice(recordId),
    supplier_payment: payablePath(recordId),
    supplier_claim: payablePath(recordId),
    client_refund: linkTo.payment(recordId),
    change_request: booking,
  };
  return paths[kind];
}

export function deadlineView(
  row: OpenDeadline,
  names: Pick<Deadline, 'client' | 'booking' | 'owner'>,
): Deadline {
  const { kind, urgency, subject, amount, currency } = row;
  return {
    id: `${kind}:${row.recordId}`,
    kind,
    urgency,
    dueAt: row.dueAt.toISOString(),
    action: ACTIONS[row.problem],
    subject,
    ...names,
    departure: dateToDay(row.departure),
    money: amount !== null && currency ? { amount: Number(amount), currency } : null,
    to: fixPath(row),
  };
}
