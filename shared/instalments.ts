import { type DecimalText, type Minor, sum } from './currency.ts';
import type { Day } from './days.ts';
import { comparePercents, percentOf } from './money.ts';

/** One dated payment. The equal parts share whatever the others leave. */
export type PlanPart = { dueDate: Day } & (
  { kind: 'percent'; percent: DecimalText } | { kind: 'fixed'; amount: Minor } | { kind: 'equal' }
);

export interface Instalment {
  /** Deposit, Instalment 2 and so on, then Balance. */
  label: string;
  dueDate: Day;
  amount: Minor;
}

export function instalmentLabel(position: number, count: number): string {
  if (position === count - 1) return position === 0 ? 'Full payment' : 'Balance';
  return position === 0 ? 'Deposit' : `Instalment ${position + 1}`;
}

export function labelled(parts: readonly Omit<Instalment, 'label'>[]): Instalment[] {
  return parts.map(({ dueDate, amount }, at) => ({
    label: instalmentLabel(at, parts.length),
    dueDate,
    amount,
  }));
}

/** Each part's amount. They always come to the total: the last equal part, else the last part, takes the remainder. */
export function planAmounts(total: Minor, plan: readonly PlanPart[]): Minor[] {
  let left = total;
  const stated = plan.map((part) => {
    if (part.kind === 'equal') return null;
    const amount = Math.min(left, part.kind === 'fixed' ? part.amount : percentOf(total, part.percent));
    left -= amount;
    return amount;
  });
  const shares = stated.filter((amount) => amount === null).length;
  const remainder = shares > 0 ? left % shares : left;
  const last = shares > 0 ? stated.lastIndexOf(null) : plan.length - 1;
  return stated.map((amount, at) => (amount ?? (left - remainder) / shares) + (at === last ? remainder : 0));
}

/** In order of date, without any part that comes to nothing. */
export function splitByPlan(total: Minor, plan: readonly PlanPart[]): Instalment[] {
  const amounts = planAmounts(total, plan);
  const parts = plan.map(({ dueDate }, at) => ({ dueDate, amount: amounts[at] ?? 0 }));
  return labelled(
    parts.filter(({ amount }) => amount > 0).toSorted((a, b) => a.dueDate.localeCompare(b.dueDate)),
  );
}

/** Why this plan cannot be offered for this total, or null when it can. No plan at all is fine. */
export function planProblem(total: Minor, plan: readonly PlanPart[]): string | null {
  if (plan.length === 0) return null;
  if (plan.some(({ dueDate }, at) => dueDate < (plan[at - 1]?.dueDate ?? dueDate)))
    return 'Put the payments in the order of their dates.';

  const fixed = sum(plan.map((part) => (part.kind === 'fixed' ? part.amount : 0)));
  const percents = plan.flatMap((part) => (part.kind === 'percent' ? part.percent : []));
  const excess = comparePercents(total, percents, total - fixed);
  if (excess > 0) return 'The payments come to more than the total. Lower one of them.';
  if (excess < 0 && !plan.some(({ kind }) => kind === 'equal'))
    return 'The payments come to less than the total. Make the last one an equal share, which takes the rest.';
  return null;
}

export interface OwedInstalment extends Instalment {
  /** What is still to pay of it. */
  balance: Minor;
  overdue: boolean;
}

/** Money pays the earliest instalment first, so a balance belongs to the latest ones. */
export function owedOn(instalments: readonly Instalment[], balance: Minor, today: Day): OwedInstalment[] {
  let later = sum(instalments.map(({ amount }) => amount));
  return instalments.map((instalment) => {
    later -= instalment.amount;
    const owed = Math.min(instalment.amount, Math.max(0, balance - later));
    return { ...instalment, balance: owed, overdue: owed > 0 && instalment.dueDate < today };
  });
}

/** The earliest unpaid day, with all that is overdue, or else with what falls due on it. */
export function nextDue(instalments: readonly OwedInstalment[]): { dueDate: Day; amount: Minor } | null {
  const first = instalments.find(({ balance }) => balance > 0);
  if (!first) return null;
  const due = instalments.filter(({ overdue, dueDate }) => overdue || dueDate === first.dueDate);
  return { dueDate: first.dueDate, amount: sum(due.map(({ balance }) => balance)) };
}
