import { today } from '#server/platform/clock.ts';
import type { Context } from '#server/platform/context.ts';
import type { Minor } from '#shared/currency.ts';
import { dateToDay } from '#shared/days.ts';
import { labelled, type OwedInstalment, owedOn } from '#shared/instalments.ts';

export const INSTALMENTS_IN_ORDER = { orderBy: { position: 'asc' } } as const;

export function instalmentsView(
  ctx: Context,
  rows: readonly { dueDate: Date; amount: bigint }[],
  balance: Minor,
): OwedInstalment[] {
  const parts = rows.map(({ dueDate, amount }) => ({ dueDate: dateToDay(dueDate), amount: Number(amount) }));
  return owedOn(labelled(parts), balance, today(ctx.clock));
}
