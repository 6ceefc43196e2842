import { Prisma } from '#server/platform/db/client.ts';
import { type Currency, formatMoney } from '#shared/currency.ts';
import { linkTo } from '#shared/links.ts';
import { financeViewers, ownerOrManagersOf } from './audience.ts';
import { defineCheck, type Finding } from './check.ts';
import { todaySql } from './when.ts';

const HIGH_FROM_DAYS = 7;
const URGENT_FROM_DAYS = 30;

interface OverdueInvoice extends Finding {
  number: string;
  isDraft: boolean;
  clientId: string;
  clientName: string;
  bookingId: string | null;
  daysOverdue: number;
  /** What is late: the balance, less the instalments whose day has not passed. */
  amount: bigint;
  currency: Currency;
  seesFinance: boolean;
}

/** Counted from the earliest unpaid instalment. Without finance, only a booking's owner may know of its invoice. */
export const overdueInvoices = defineCheck<OverdueInvoice>({
  kinds: ['invoice'],
  async findings(ctx) {
    const finance = await financeViewers(ctx);
    const owners = await ownerOrManagersOf(ctx, 'b."ownerId"', 'crm:view');
    return Prisma.sql`
      SELECT 'invoice' AS kind, i.id AS "recordId", "userId", i."nextDueDate"::timestamp AS "dueAt",
        CASE WHEN "daysOverdue" >= ${URGENT_FROM_DAYS}::int THEN 'urgent' ELSE 'high' END AS priority,
        i.number, i.status = 'draft' AS "isDraft", i."clientId", c.name AS "clientName", i."bookingId",
        "daysOverdue", i.currency, "userId" = ANY(${finance}) AS "seesFinance",
        (i.balance - (SELECT coalesce(sum(amount), 0) FROM "InvoiceInstalment"
          WHERE "invoiceId" = i.id AND "dueDate" >= ${todaySql(ctx)}))::bigint AS amount
      FROM "Invoice" i JOIN "Client" c ON c.id = i."clientId" LEFT JOIN "Booking" b ON b.id = i."bookingId",
        LATERAL (SELECT ${todaySql(ctx)} - i."nextDueDate" AS "daysOverdue") late,
        LATERAL (SELECT DISTINCT unnest(${finance} || CASE WHEN b.id IS NOT NULL THEN ${owners} END) AS "userId") told
      WHERE i.status IN ('draft', 'sent') AND i.balance > 0 AND NOT i.opening AND i."testUserId" IS NULL
        AND i."nextDueDate" <= ${todaySql(ctx)} - ${HIGH_FROM_DAYS}::int`;
  },
  word({ recordId, number, isDraft, clientId, clientName, bookingId, daysOverdue, ...row }) {
    const late = `${number} for ${clientName} is ${daysOverdue} days overdue`;
    const message = isDraft ? `${late}, and has not been issued.` : `${late}.`;
    const metadata = { invoiceId: recordId, invoiceNumber: number, clientName, bookingId, daysOverdue };
    const notice = {
      type: 'payment',
      title: 'Invoice overdue',
      message,
      sharedMessage: message,
      clientId,
      metadata,
    } as const;
    if (bookingId && !row.seesFinance)
      return {
        ...notice,
        needs: 'crm:view',
        actionUrl: linkTo.booking(bookingId),
        actionText: 'View booking',
      };

    const money = { amount: Number(row.amount), currency: row.currency };
    return {
      ...notice,
      // A draft's balance does not yet allow for deposits.
      ...(!isDraft && {
        message: `${late}, with ${formatMoney(money.amount, money.currency)} late.`,
        metadata: { ...metadata, ...money },
      }),
      needs: 'finance:view',
      actionUrl: linkTo.invoice(recordId),
      actionText: 'View invoice',
    };
  },
});
