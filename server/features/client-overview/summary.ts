import { today } from '#server/platform/clock.ts';
import type { Context } from '#server/platform/context.ts';
import { Prisma } from '#server/platform/db/client.ts';
import type { Minor } from '#shared/currency.ts';
import type { Day } from '#shared/days.ts';
import { can } from '#shared/permissions.ts';
import { visibleBookings } from '../bookings/read-bookings.ts';
import { journalFigures } from '../books/figures.ts';
import { requireClient } from '../clients/read-clients.ts';
import { netPaidSql } from '../health/net-paid.ts';
import { canSendMail } from '../mail/mail-account.ts';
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
  /** Theirs to apply or have back. */
  credit: Minor;
  /** Held for bookings that are not yet invoiced. */
  deposits: Minor;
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
  const [paid] = await ctx.db.$queryRaw<{ netPaid: bigint }[]>(netPaidSql(Prisma.sql`${clientId}::uuid`));
  const { receivable, clientCredit } = await journalFigures(ctx, { clientId });
  const deposits = (await journalFigures(ctx, { clientId, saleId: { not: null } })).clientCredit;
  return {
    lifetimeValue: Number(paid?.netPaid ?? 0),
    balance: receivable,
    credit: clientCredit - deposits,
    deposits,
  };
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
    canEmail: can(ctx.actor, 'emails:create') && (await canSendMail(ctx)),
    money: can(ctx.actor, 'finance:view') ? await clientMoney(ctx, clientId) : null,
  };
}
