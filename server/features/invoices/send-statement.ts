import { type Context, inTransaction } from '#server/platform/context.ts';
import { recordEvent } from '#server/platform/events.ts';
import { formatMoney } from '#shared/currency.ts';
import { formatDay } from '#shared/days.ts';
import { balanceLabel, type SendStatementInput, statementInput } from '#shared/features/invoices.ts';
import { visibleClients } from '../clients/read-clients.ts';
import type { AttachmentMaker } from '../mail/queue-email.ts';
import { getAgency } from '../settings/agency.ts';
import { emailDocument } from './email-document.ts';
import { statementPdf } from './statement-pdf.ts';
import { getStatement } from './statement.ts';

export function sendStatement(
  ctx: Context,
  { statement, ...fields }: SendStatementInput,
): Promise<{ to: string }> {
  return inTransaction(ctx, async (ctx) => {
    const { clientId, from, to } = statement;
    const { balance } = await getStatement(ctx, statement);
    const sent = await emailDocument(ctx, {
      ...fields,
      clientId,
      subject: `Statement of account from ${(await getAgency(ctx)).name}`,
      text: `Your statement for ${formatDay(from)} to ${formatDay(to)} is attached.\n${balanceLabel(balance)}: ${formatMoney(Math.abs(balance))}`,
      // A statement is no record, so its client and period stand for an id.
      attachment: { kind: 'statement', id: [clientId, from, to].join(' ') },
    });
    await recordEvent(ctx, 'statement.emailed', { id: clientId, clientId }, { from, to });
    return sent;
  });
}

export const statementAttachment: AttachmentMaker = async (ctx, id) => {
  const [clientId, from, to] = id.split(' ');
  const exists = await ctx.db.client.count({ where: { ...visibleClients(), id: clientId } });
  return exists ? statementPdf(ctx, statementInput.parse({ clientId, from, to })) : null;
};
