import type { Context } from '#server/platform/context.ts';
import { Prisma } from '#server/platform/db/client.ts';
import { formatMoney } from '#shared/currency.ts';
import { formatDay, formatInstant, manilaDay } from '#shared/days.ts';
import { DEADLINE_KINDS, TRAVEL_KINDS } from '#shared/features/deadlines.ts';
import { linkTo } from '#shared/links.ts';
import { deadlineView } from '../deadlines/deadline-view.ts';
import { type OpenDeadline, openDeadlines } from '../deadlines/open-deadlines.ts';
import { financeViewers, ownerOrManagersOf } from './audience.ts';
import { defineCheck, type Finding, type Wording } from './check.ts';

interface Row extends OpenDeadline, Omit<Finding, 'kind'> {
  isTravel: boolean;
  seesFinance: boolean;
  clientName: string | null;
  bookingNumber: string | null;
  status: string | null;
}

/**
 * Travel is told as soon as it comes into view, since a passport or a visa takes weeks. Money waits until it is due
 * soon, and a change request, which finance was told of when it was made, until it is late. Invoices have their own check.
 */
async function findings(ctx: Context): Promise<Prisma.Sql> {
  const finance = await financeViewers(ctx);
  const owners = await ownerOrManagersOf(ctx, 'd."ownerId"', 'crm:view');
  return Prisma.sql`
    SELECT d.*, "userId", "isTravel", "userId" = ANY(${finance}) AS "seesFinance",
      c.name AS "clientName", b.number AS "bookingNumber", b.status::text,
      CASE WHEN urgency = 'critical' THEN 'urgent'
        WHEN urgency = 'overdue' OR urgency = 'soon' AND "isTravel" THEN 'high' ELSE 'medium' END AS priority
    FROM (${openDeadlines(ctx, DEADLINE_KINDS)}) d
      LEFT JOIN "Client" c ON c.id = d."clientId" LEFT JOIN "Booking" b ON b.id = d."bookingId",
      LATERAL (SELECT d.kind = ANY(${[...TRAVEL_KINDS]}::text[]) AS "isTravel") travel,
      LATERAL (SELECT DISTINCT unnest(CASE WHEN "isTravel" THEN ${owners}
        WHEN d.kind = 'instalment' THEN ${finance} || ${owners} ELSE ${finance} END) AS "userId") told
    WHERE d."testUserId" IS NULL AND problem NOT IN ('invoice_draft', 'invoice_sent')
      AND ("isTravel" OR urgency <> 'upcoming') AND (d.kind <> 'change_request' OR urgency <> 'soon')`;
}

function word(row: Row, ctx: Context): Wording {
  const { kind, subject, dueAt, isTravel, bookingId, bookingNumber, clientName, status } = row;
  const deadline = deadlineView(row, { client: clientName, booking: bookingNumber, owner: null });
  const when = kind === 'ticketing' ? formatInstant(dueAt) : formatDay(manilaDay(dueAt));
  const due = `${dueAt < ctx.clock.now() ? 'was' : 'is'} due ${when}`;
  const sale = [bookingNumber, clientName].filter(Boolean).join(', ');
  const isFinancial = !isTravel && row.seesFinance;
  const money = isFinancial ? deadline.money : null;
  const amount = money ? formatMoney(money.amount, money.currency) : 'this';
  return {
    type: isTravel || kind === 'change_request' ? 'booking' : 'payment',
    title: deadline.action,
    message: `${subject}${sale && ` (${sale})`}: ${amount} ${due}.`,
    sharedMessage: sale ? `${sale}: this ${due}.` : `This ${due}.`,
    needs: isFinancial ? 'finance:view' : 'crm:view',
    actionUrl: isTravel || isFinancial || !bookingId ? deadline.to : linkTo.booking(bookingId),
    actionText: 'Open',
    clientId: row.clientId ?? undefined,
    metadata: { deadline: kind, bookingId, bookingNumber, clientName, status, ...money },
  };
}

export const bookingDeadlines = defineCheck<Row>({ kinds: DEADLINE_KINDS, findings, word });
