import { type Context, inTransaction } from '#server/platform/context.ts';
import { AppError, found, invalidField } from '#server/platform/errors.ts';
import { recordEvent } from '#server/platform/events.ts';
import type { TemplateFields, UpdateTemplateInput } from '#shared/features/contracts.ts';
import { describeGaps, fillFields } from './merge-fields.ts';

const VIEW = { id: true, name: true, body: true, version: true } as const;
type TemplateView = UpdateTemplateInput;

function refuseUnknownFields(body: string): void {
  const problem = describeGaps({ ...fillFields({ title: '', body }, {}), empty: [] });
  if (problem) throw invalidField('body', problem);
}

/** Oldest first: the first is the one that a new contract starts from. */
export function listTemplates(ctx: Context): Promise<TemplateView[]> {
  return ctx.db.contractTemplate.findMany({
    where: { removedAt: null },
    select: VIEW,
    orderBy: [{ createdAt: 'asc' }, { id: 'asc' }],
  });
}

export function createTemplate(ctx: Context, fields: TemplateFields): Promise<TemplateView> {
  refuseUnknownFields(fields.body);
  return inTransaction(ctx, async (ctx) => {
    const data = { ...fields, createdAt: ctx.clock.now() };
    const template = await ctx.db.contractTemplate.create({ data, select: VIEW });
    await recordEvent(ctx, 'template.created', template, { name: template.name });
    return template;
  });
}

export function updateTemplate(
  ctx: Context,
  { id, version, ...fields }: UpdateTemplateInput,
): Promise<TemplateView> {
  refuseUnknownFields(fields.body);
  return inTransaction(ctx, async (ctx) => {
    const where = { id, removedAt: null };
    found(await ctx.db.contractTemplate.findUnique({ where }), 'template');
    const [template] = await ctx.db.contractTemplate.updateManyAndReturn({
      where: { ...where, version },
      data: { ...fields, version: { increment: 1 } },
      select: VIEW,
    });
    if (!template) throw new AppError('STALE_VERSION', { record: 'template' });
    await recordEvent(ctx, 'template.updated', template, { name: template.name });
    return template;
  });
}

/** Contracts hold their own text, so none changes. */
export function shelveTemplate(ctx: Context, id: string, act: 'removed' | 'restored'): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    const [template] = await ctx.db.contractTemplate.updateManyAndReturn({
      where: { id },
      data: { removedAt: act === 'removed' ? ctx.clock.now() : null },
    });
    await recordEvent(ctx, `template.${act}`, { id }, { name: found(template, 'template').name });
  });
}
