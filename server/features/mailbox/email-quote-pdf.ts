import { type Context, inTransaction, testFlag } from '#server/platform/context.ts';
import { AppError, wrongState } from '#server/platform/errors.ts';
import { formatDay } from '#shared/days.ts';
import { can } from '#shared/permissions.ts';
import { joinParagraphs } from '#shared/text.ts';
import { requireClient } from '../clients/read-clients.ts';
import type { Outbox } from '../mail/outbox.ts';
import { readOffer, sendQuote } from '../quotes/offer.ts';
import { getAgency } from '../settings/agency.ts';

/** How a quote is sent while client links are off. */
export function emailQuotePdf(
  ctx: Context,
  { id, to }: { id: string; to: string },
  outbox: Outbox,
): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    if (!can(ctx.actor, 'emails:create')) throw new AppError('NOT_ALLOWED');
    if (testFlag(ctx)) throw new AppError('TEST_NOT_EMAILED');
    await sendQuote(ctx, id);
    const { clientId, clientName, number, title, status, validUntil } = await readOffer(ctx, id);
    await requireClient(ctx, clientId);
    if (status === 'expired') throw wrongState('quote', status, 'emailed');
    const paragraphs = [
      `Dear ${clientName},`,
      `Your quotation for “${title}” (${number}) is attached.`,
      status === 'pending' && validUntil && `It is valid until ${formatDay(validUntil)}.`,
      (await getAgency(ctx)).name,
    ];
    await outbox.queue(ctx, {
      audience: 'staff',
      to,
      clientId,
      subject: `Your quotation: ${title}`,
      body: joinParagraphs(paragraphs),
      attachment: { kind: 'quote', id },
    });
  });
}
