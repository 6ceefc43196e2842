import { today } from '#server/platform/clock.ts';
import { type Context, inTransaction } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import { recordEvent } from '#server/platform/events.ts';
import { guards } from '#server/platform/http/guards.ts';
import { guardedRoute } from '#server/platform/http/routes.ts';
import { renderPdf } from '#server/platform/pdf/render-pdf.ts';
import { sendPdf } from '#server/platform/pdf/send-pdf.ts';
import { addMonths, dateToDay, type Day, dayToDate, formatDay } from '#shared/days.ts';
import {
  formatCount,
  formatMiles,
  milesStatementInput,
  type MilesStatementInput,
  type SendMilesStatementInput,
  TIER_LABELS,
} from '#shared/features/loyalty.ts';
import { byId } from '#shared/fields.ts';
import { can } from '#shared/permissions.ts';
import { emailDocument } from '../invoices/email-document.ts';
import { AGENCY_OUTBOX, type Outbox } from '../mail/outbox.ts';
import type { AttachmentMaker } from '../mail/queue-email.ts';
import { getAgency } from '../settings/agency.ts';
import { readLetterhead } from '../settings/letterhead.ts';
import { ENTRY_INCLUDE, entryLabel } from './read-ledger.ts';
import { getMember, type MemberView } from './read-members.ts';

const MOST_ROWS = 2000;
const MILES = { width: 80, align: 'right' } as const;

const startOf = (ctx: Context, from?: Day): Day => from ?? addMonths(today(ctx.clock), -12);

/** Staff's reasons stay off it: they were not written for the client. */
async function statementRows(ctx: Context, member: MemberView, from: Day): Promise<string[][]> {
  const own = { member: { clientId: member.client.id } };
  const entries = await ctx.db.mileEntry.findMany({
    where: { ...own, day: { gte: dayToDate(from) } },
    include: ENTRY_INCLUDE,
    orderBy: [{ day: 'asc' }, { position: 'asc' }],
    take: MOST_ROWS + 1,
  });
  if (entries.length > MOST_ROWS) throw new AppError('STATEMENT_TOO_LONG', { limit: formatCount(MOST_ROWS) });
  const { _sum: before } = await ctx.db.mileEntry.aggregate({
    where: { ...own, day: { lt: dayToDate(from) } },
    _sum: { miles: true },
  });

  let balance = before.miles ?? 0;
  const rows = member.joinedOn < from ? [[formatDay(from), 'Brought forward', '', formatCount(balance)]] : [];
  for (const entry of entries) {
    balance += entry.miles;
    rows.push([
      formatDay(dateToDay(entry.day)),
      entryLabel(entry),
      formatCount(entry.miles),
      formatCount(balance),
    ]);
  }
  return rows;
}

async function statementPdf(
  ctx: Context,
  input: MilesStatementInput,
): Promise<{ name: string; pdf: Buffer }> {
  const member = await getMember(ctx, input.id);
  const { number, nextTier, expiring } = member;
  const title = 'Miles Statement';
  const pdf = await renderPdf({
    title,
    letterhead: await readLetterhead(ctx),
    createdAt: ctx.clock.now(),
    blocks: [
      {
        type: 'title',
        text: title,
        facts: [
          ['Member', number],
          ['Tier', TIER_LABELS[member.tier]],
          ['Date', formatDay(today(ctx.clock))],
        ],
      },
      { type: 'heading', text: member.client.name },
      {
        type: 'table',
        columns: [
          { heading: 'Date', width: 82 },
          { heading: 'Entry' },
          { heading: 'Miles', ...MILES },
          { heading: 'Balance', ...MILES },
        ],
        rows: await statementRows(ctx, member, startOf(ctx, input.from)),
      },
      { type: 'totals', rows: [['Balance', formatMiles(member.balance)]] },
      expiring.length > 0 && {
        type: 'note',
        heading: 'Next to expire',
        text: expiring.map(({ miles, on }) => `${formatMiles(miles)} on ${formatDay(on)}`).join('\n'),
      },
      nextTier && {
        type: 'paragraph',
        text: `Earn ${formatMiles(nextTier.toGo)} more from payments to reach ${TIER_LABELS[nextTier.tier]}.`,
      },
    ],
  });
  return { name: `Miles statement ${number}`, pdf };
}

export const milesStatementRoute = guardedRoute(
  guards.needs('marketing:view'),
  { method: 'GET', url: '/pdf/miles/:id' },
  async (ctx, { params, query }, reply) => {
    const input = milesStatementInput.parse({ ...(query as object), id: byId.parse(params).id });
    const { name, pdf } = await statementPdf(ctx, input);
    return sendPdf(reply, pdf, name);
  },
);

/** A miles statement is read by those who may view loyalty, with or without finance. */
const LOYALTY_OUTBOX: Outbox = {
  ...AGENCY_OUTBOX,
  queue: (ctx, email) =>
    AGENCY_OUTBOX.queue(ctx, { ...email, isFinancial: false, needs: ['marketing:view'] }),
};

export function sendMilesStatement(ctx: Context, input: SendMilesStatementInput): Promise<{ to: string }> {
  if (!can(ctx.actor, 'emails:create')) throw new AppError('NOT_ALLOWED');
  return inTransaction(ctx, async (ctx) => {
    const { id, number, client, balance, tier } = await getMember(ctx, input.id);
    const clientId = client.id;
    const sent = await emailDocument(
      ctx,
      {
        clientId,
        to: input.to,
        message: input.message,
        subject: `Your miles with ${(await getAgency(ctx)).name}`,
        text: `Your miles statement is attached.\nBalance: ${formatMiles(balance)}\nTier: ${TIER_LABELS[tier]}`,
        attachment: { kind: 'miles', id: `${id} ${startOf(ctx, input.from)}` },
      },
      LOYALTY_OUTBOX,
    );
    await recordEvent(ctx, 'member.statement_emailed', { id, clientId }, { number });
    return sent;
  });
}

export const milesAttachment: AttachmentMaker = async (ctx, key) => {
  const [id, from] = key.split(' ');
  const exists = await ctx.db.member.count({ where: { id, client: { trashedAt: null } } });
  return exists ? statementPdf(ctx, milesStatementInput.parse({ id, from })) : null;
};
