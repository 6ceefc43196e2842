import { today } from '#server/platform/clock.ts';
import type { Context } from '#server/platform/context.ts';
import type { Minor } from '#shared/currency.ts';
import type { Day } from '#shared/days.ts';
import { can } from '#shared/permissions.ts';
import { visibleBookings } from '../bookings/read-bookings.ts';
import { journalFigures } from '../books/figures.ts';
import { requireClient } from '../clients/read-clients.ts';
import { isMailConfigured } from '../mail/mail-account.ts';
import { visibleContracts } from '../contracts/read-contracts.ts';
import { visibleEnquiries } from '../enquiries/read-enquiries.ts';
import { visibleQuotes } from '../quotes/read-quotes.ts';
import { visibleTravellers } from '../travellers/read-travellers.ts';

/** In centavos. */
interface ClientMoney {
  /** All that they have paid, less refunds. */
  lifetimeValue: Minor;
  /** What their issued invoices still owe. */
  balance: Minor;
  credit: Minor;
}

export interface ClientSummary {
  enquiries: number;
  quotes: number;
  contracts: number;
  bookings: number;
  travellers: number;
  /** Whether this user can send an email from Lakbay. */
  canEmail: boolean;
  /** In Manila, whatever the browser's clock says. */
  today: Day;
  /** Null without finance. */
  money: ClientMoney | null;
}

async function clientMoney(ctx: Context, clientId: string): Promise<ClientMoney> {
  const { collected, receivable, clientCredit } = await journalFigures(ctx, { clientId });
  return { lifetimeValue: collected, balance: receivable, credit: clientCredit };
}

export async function summariseClient(ctx: Context, clientId: string): Promise<ClientSummary> {
  await requireClient(ctx, clientId);
  return {
    enquiries: await ctx.db.enquiry.count({ where: { ...visibleEnquiries(), clientId } }),
    quotes: await ctx.db.quote.count({ where: { ...visibleQuotes(ctx), clientId } }),
    contracts: await ctx.db.contract.count({ where: { ...visibleContracts(ctx), clientId } }),
    bookings: await ctx.db.booking.count({ where: { ...visibleBookings(ctx), clientId } }),
    travellers: await ctx.db.traveller.count({ where: { ...visibleTravellers(ctx), clientId } }),
    today: today(ctx.clock),
    canEmail: can(ctx.actor, 'emails:create') && (await isMailConfigured(ctx)),
    money: can(ctx.actor, 'finance:view') ? await clientMoney(ctx, clientId) : null,
  };
}
