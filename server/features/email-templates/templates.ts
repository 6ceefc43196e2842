import { type Context, inTransaction } from '#server/platform/context.ts';
import { takeLock } from '#server/platform/db/client.ts';
import { AppError, found } from '#server/platform/errors.ts';
import { recordEvent } from '#server/platform/events.ts';
import {
  type Category,
  type EmailTemplateFields,
  type EmailWording,
  isPickedByHand,
  type UpdateEmailTemplateInput,
} from '#shared/features/email-templates.ts';
import { checkedWording } from './fill-email.ts';
import { STARTERS } from './starters.ts';

const MAX_TEMPLATES = 200;
const LIVE = { removedAt: null };
const VIEW = {
  id: true,
  category: true,
  name: true,
  subject: true,
  body: true,
  isHtml: true,
  isActive: true,
  version: true,
} as const;
type TemplateView = UpdateEmailTemplateInput & { category: Category };

export async function listEmailTemplates(
  ctx: Context,
): Promise<{ templates: TemplateView[]; starters: typeof STARTERS }> {
  const templates = await ctx.db.emailTemplate.findMany({
    where: LIVE,
    select: VIEW,
    orderBy: [{ createdAt: 'asc' }, { id: 'asc' }],
  });
  return { templates, starters: STARTERS };
}

export async function activeWording(ctx: Context, category: Category): Promise<EmailWording> {
  const where = { ...LIVE, category, isActive: true };
  const active = await ctx.db.emailTemplate.findFirst({
    where,
    select: { subject: true, body: true, isHtml: true },
  });
  return active ?? STARTERS[category];
}

/** One at a time, so that a category never has two active templates. */
function changeTemplates<Result>(ctx: Context, work: (ctx: Context) => Promise<Result>): Promise<Result> {
  return inTransaction(ctx, async (ctx) => {
    await takeLock(ctx.db, 'email templates');
    return work(ctx);
  });
}

async function requireRoom(ctx: Context): Promise<void> {
  if ((await ctx.db.emailTemplate.count({ where: LIVE })) >= MAX_TEMPLATES)
    throw new AppError('TOO_MANY_EMAIL_TEMPLATES', { limit: MAX_TEMPLATES });
}

/** Deleted ones too, so that Undo cannot bring back a second active template. */
async function retireOthers(ctx: Context, category: Category, keptId?: string | null): Promise<void> {
  await ctx.db.emailTemplate.updateMany({
    where: { category, isActive: true, ...(keptId && { id: { not: keptId } }) },
    data: { isActive: false, version: { increment: 1 } },
  });
}

/** Null goes back to the starter. */
export function activateTemplate(ctx: Context, category: Category, id: string | null): Promise<void> {
  return changeTemplates(ctx, async (ctx) => {
    await retireOthers(ctx, category, id);
    if (!id) return;
    const where = { ...LIVE, id, category };
    const { name, isActive } = found(await ctx.db.emailTemplate.findFirst({ where }), 'template');
    if (isActive) return;
    await ctx.db.emailTemplate.update({ where, data: { isActive: true, version: { increment: 1 } } });
    await recordEvent(ctx, 'email_template.activated', { id }, { name });
  });
}

export function createEmailTemplate(ctx: Context, fields: EmailTemplateFields): Promise<TemplateView> {
  const wording = checkedWording(fields.category, fields);
  const isActive = fields.isActive && !isPickedByHand(fields.category);
  return changeTemplates(ctx, async (ctx) => {
    await requireRoom(ctx);
    if (isActive) await retireOthers(ctx, fields.category);
    const data = { ...fields, ...wording, isActive, createdAt: ctx.clock.now() };
    const template = await ctx.db.emailTemplate.create({ data, select: VIEW });
    await recordEvent(ctx, 'email_template.created', template, { name: template.name });
    return template;
  });
}

export function updateEmailTemplate(
  ctx: Context,
  { id, version, ...fields }: UpdateEmailTemplateInput,
): Promise<TemplateView> {
  return changeTemplates(ctx, async (ctx) => {
    const before = found(await ctx.db.emailTemplate.findFirst({ where: { ...LIVE, id } }), 'template');
    if (before.version !== version) throw new AppError('STALE_VERSION', { record: 'template' });
    const wording = checkedWording(before.category, fields);
    const isActive = fields.isActive && !isPickedByHand(before.category);
    if (isActive) await retireOthers(ctx, before.category, id);
    const data = { ...fields, ...wording, isActive, version: version + 1 };
    const template = await ctx.db.emailTemplate.update({ where: { id }, data, select: VIEW });
    await recordEvent(ctx, 'email_template.updated', template, { name: template.name });
    return template;
  });
}

export function shelveEmailTemplate(ctx: Context, id: string, act: 'removed' | 'restored'): Promise<void> {
  return changeTemplates(ctx, async (ctx) => {
    const { name } = found(await ctx.db.emailTemplate.findUnique({ where: { id } }), 'template');
    if (act === 'restored') await requireRoom(ctx);
    const removedAt = act === 'removed' ? ctx.clock.now() : null;
    await ctx.db.emailTemplate.update({ where: { id }, data: { removedAt } });
    await recordEvent(ctx, `email_template.${act}`, { id }, { name });
  });
}
