import { today } from '#server/platform/clock.ts';
import type { Context } from '#server/platform/context.ts';
import { invalidField } from '#server/platform/errors.ts';
import type { Client } from '#server/platform/generated/client.ts';
import type { Minor } from '#shared/currency.ts';
import { addDays, type Day, dayToDate } from '#shared/days.ts';
import { type PlanPart, planProblem, splitByPlan } from '#shared/instalments.ts';

const DAYS_TO_PAY = 7;

/** By the client's payment terms. With none, a week from today, or the day of departure when that comes sooner. */
export function usualDueDate(ctx: Context, client: Client, departure?: Day | null): Day {
  const day = today(ctx.clock);
  if (client.paymentTermsDays !== null) return addDays(day, client.paymentTermsDays);
  const usual = addDays(day, DAYS_TO_PAY);
  return departure && departure >= day && departure < usual ? departure : usual;
}

/** Gives a draft its instalments, or with an empty plan takes them away. It is then due on the last of them. */
export async function setInstalments(
  ctx: Context,
  invoiceId: string,
  total: Minor,
  plan: readonly PlanPart[],
): Promise<void> {
  const problem = planProblem(total, plan);
  if (problem) throw invalidField('plan', problem);
  const data = splitByPlan(total, plan).map(({ dueDate, amount }, position) => ({
    position,
    amount,
    dueDate: dayToDate(dueDate),
  }));
  await ctx.db.invoiceInstalment.deleteMany({ where: { invoiceId } });
  await ctx.db.invoiceInstalment.createMany({ data: data.map((row) => ({ ...row, invoiceId })) });
  // Writing the balance runs the triggers that follow the instalments.
  await ctx.db.invoice.update({
    where: { id: invoiceId },
    data: { balance: total, dueDate: data.at(-1)?.dueDate },
  });
}
