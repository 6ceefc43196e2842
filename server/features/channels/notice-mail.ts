import type { Context } from '#server/platform/context.ts';
import { LINK_PLACEHOLDER, type LinkMaker, queueEmail } from '../mail/queue-email.ts';
import { type Addressed, addressMessage, linkedText } from './address-message.ts';

const BODY = `${LINK_PLACEHOLDER}\n\nYou can choose what Lakbay sends you on your profile page.`;

export async function handToOutbox(
  ctx: Context,
  deliveryId: string,
  { to, message }: Addressed,
): Promise<void> {
  const link = { kind: 'notice', id: deliveryId };
  const email = await queueEmail(ctx, { audience: 'account', to, subject: message.title, body: BODY, link });
  await ctx.db.noticeDelivery.update({
    where: { id: deliveryId },
    data: { status: 'in_outbox', emailId: email.id, problem: null },
  });
}

/**
 * The text is filled in with its link at each attempt. So the outbox keeps no copy of it, and a retry hours later
 * checks the recipient again.
 */
export const writeNoticeMail: LinkMaker = async (ctx, id) => {
  const delivery = await ctx.db.noticeDelivery.findUnique({ where: { id }, include: { notification: true } });
  if (!delivery) return null;
  const addressed = await addressMessage(ctx, 'email', delivery);
  if (typeof addressed !== 'string') return linkedText(ctx, addressed.message);
  await ctx.db.noticeDelivery.update({ where: { id }, data: { problem: addressed } });
  return null;
};
