import type { Context } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { formatMiles } from '#shared/features/loyalty.ts';
import { can } from '#shared/permissions.ts';
import { type Account, lockAccount } from './account.ts';
import { catchUp } from './follow-payments.ts';
import { requireMember } from './read-members.ts';

/** The account that an act names, locked, and with a balance that a late worker cannot have left too high. */
export async function openAccount(ctx: Context, memberId: string): Promise<Account> {
  // An agent may request a reward, but only while she may view loyalty.
  if (!can(ctx.actor, 'marketing:view')) throw new AppError('NOT_ALLOWED');
  const { id } = await requireMember(ctx, memberId);
  return catchUp(ctx, await lockAccount(ctx, id));
}

export function requireMiles({ balance, client }: Account, miles: number, field: string): void {
  if (miles <= balance) return;
  const values = { name: client.name, needed: formatMiles(miles), balance: formatMiles(balance) };
  throw new AppError('TOO_FEW_MILES', values, field);
}
