import { inTransaction, type UserContext } from '#server/platform/context.ts';
import { AppError, found } from '#server/platform/errors.ts';
import { recordEvent } from '#server/platform/events.ts';
import { searchText } from '#server/platform/search-text.ts';
import type { EmailWording } from '#shared/features/email-templates.ts';
import type { CampaignFields, UpdateCampaignInput } from '#shared/features/marketing.ts';
import { checkedWording } from '../email-templates/fill-email.ts';
import { previewEmail } from '../email-templates/preview-email.ts';
import { isMailConfigured } from '../mail/mail-account.ts';
import { queueEmail } from '../mail/queue-email.ts';
import { chooseList } from './audience.ts';
import { type CampaignView, getCampaign, lockCampaign } from './read-campaigns.ts';

const UNSUBSCRIBE_NOTE = '[Each client’s own unsubscribe link goes here.]';

function wordsOf({ name, ...wording }: CampaignFields): EmailWording & { name: string; searchText: string } {
  return { name, ...checkedWording('campaign', wording), searchText: searchText(name, wording.subject) };
}

export function createCampaign(ctx: UserContext, fields: CampaignFields): Promise<CampaignView> {
  return inTransaction(ctx, async (ctx) => {
    const list = await chooseList(ctx, fields.list);
    const campaign = await ctx.db.campaign.create({
      data: { ...wordsOf(fields), ...list, authorId: ctx.actor.id, createdAt: ctx.clock.now() },
    });
    await recordEvent(ctx, 'campaign.created', campaign);
    return getCampaign(ctx, campaign.id);
  });
}

export function updateCampaign(
  ctx: UserContext,
  { id, version, ...fields }: UpdateCampaignInput,
): Promise<CampaignView> {
  return inTransaction(ctx, async (ctx) => {
    const campaign = await lockCampaign(ctx, id, ['draft'], 'edited');
    if (campaign.version !== version) throw new AppError('STALE_VERSION', { record: 'campaign' });
    const list = await chooseList(ctx, fields.list, campaign);
    await ctx.db.campaign.update({
      where: { id },
      data: { ...wordsOf(fields), ...list, version: version + 1 },
    });
    await recordEvent(ctx, 'campaign.updated', campaign);
    return getCampaign(ctx, id);
  });
}

export function deleteCampaign(ctx: UserContext, id: string): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    const campaign = await lockCampaign(ctx, id, ['draft'], 'deleted');
    await ctx.db.campaign.delete({ where: { id } });
    await recordEvent(ctx, 'campaign.deleted', campaign);
  });
}

/** To the writer's own address only, so that it is no way around a client's consent. */
export async function sendTest(ctx: UserContext, typed: EmailWording): Promise<{ to: string }> {
  const wording = checkedWording('campaign', typed);
  if (!(await isMailConfigured(ctx))) throw new AppError('MAIL_NOT_SET_UP');
  const { email: to } = found(await ctx.db.user.findUnique({ where: { id: ctx.actor.id } }), 'user');
  const { subject, body, html } = await previewEmail(ctx, { ...wording, category: 'campaign' });
  await queueEmail(ctx, {
    audience: 'account',
    to,
    subject: `[Test] ${subject}`,
    body: `${body}\n\n${UNSUBSCRIBE_NOTE}`,
    html: html && `${html}<p>${UNSUBSCRIBE_NOTE}</p>`,
  });
  return { to };
}
