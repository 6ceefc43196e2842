import * as z from 'zod';
import { later } from '#server/platform/clock.ts';
import { type Context, inTransaction } from '#server/platform/context.ts';
import { AppError, invalidField } from '#server/platform/errors.ts';
import { changesBetween, recordEvent } from '#server/platform/events.ts';
import type { AutomationRule } from '#server/platform/generated/client.ts';
import { DAY_MS } from '#shared/days.ts';
import { DAYS_AHEAD, type RuleKey, RULES, type UpdateRuleInput } from '#shared/features/automation.ts';
import type { Category } from '#shared/features/email-templates.ts';
import { getLinkSettings } from '../client-links/link-settings.ts';
import { activateTemplate } from '../email-templates/templates.ts';
import { isMailConfigured } from '../mail/mail-account.ts';
import { readSettings } from '../settings/setting.ts';

/** The third birthday switch is the birthday rule's own. */
export const birthdaySettings = {
  key: 'birthdays',
  schema: z.object({
    enabled: z.boolean().default(true),
    calendarSync: z.boolean().default(true),
    lastRunAt: z.string().nullable().default(null),
  }),
};

const OBSTACLES = {
  birthdays: 'Birthday automation is off.',
  mail: 'Mail is not set up.',
  address: 'Lakbay has no public address, so nobody could unsubscribe.',
};

interface RuleView extends Omit<AutomationRule, 'since'> {
  /** Why it does nothing even when it is on. */
  obstacle: string | null;
  templates: { category: Category; id: string | null; name: string | null }[];
  firedLately: number;
}

export function readRule(ctx: Context, key: RuleKey): Promise<AutomationRule> {
  return ctx.db.automationRule.findUniqueOrThrow({ where: { key } });
}

export async function obstacleTo(ctx: Context, { key, action }: AutomationRule): Promise<string | null> {
  if (key === 'birthday' && !(await readSettings(ctx, birthdaySettings)).enabled) return OBSTACLES.birthdays;
  if (action === 'task') return null;
  if (!(await isMailConfigured(ctx))) return OBSTACLES.mail;
  const isMarketing = RULES[key].consent === 'opted_in';
  return isMarketing && !(await getLinkSettings(ctx)).reachable ? OBSTACLES.address : null;
}

export async function listRules(ctx: Context): Promise<RuleView[]> {
  const active = await ctx.db.emailTemplate.findMany({
    where: { isActive: true, removedAt: null },
    select: { category: true, id: true, name: true },
  });
  const counts = await ctx.db.ruleFiring.groupBy({
    by: ['rule'],
    where: { createdAt: { gte: later(ctx.clock, -DAYS_AHEAD * DAY_MS) } },
    _count: true,
  });
  const views: RuleView[] = [];
  for (const rule of await ctx.db.automationRule.findMany({ orderBy: { key: 'asc' } })) {
    const { key, enabled, days, action, version } = rule;
    views.push({
      key,
      enabled,
      days,
      action,
      version,
      obstacle: await obstacleTo(ctx, rule),
      templates: RULES[key].categories.map(
        (category) => active.find((each) => each.category === category) ?? { category, id: null, name: null },
      ),
      firedLately: counts.find((count) => count.rule === key)?._count ?? 0,
    });
  }
  return views;
}

/** Any change but the template starts the rule afresh, because it would otherwise make a backlog due at once. */
export function updateRule(
  ctx: Context,
  { key, version, templates = {}, ...fields }: UpdateRuleInput,
): Promise<void> {
  const { name, categories, days } = RULES[key];
  if (fields.days !== undefined && (fields.days < days[0] || fields.days > days[1]))
    throw invalidField('days', `Enter from ${days[0]} to ${days[1]} days`);
  if (Object.keys(templates).some((category) => !categories.includes(category as Category)))
    throw invalidField('templates', 'This rule does not send that kind of email');

  return inTransaction(ctx, async (ctx) => {
    const before = await readRule(ctx, key);
    const changes = changesBetween(before, fields);
    const isChanged = Object.keys(changes).length > 0;
    const { count } = await ctx.db.automationRule.updateMany({
      where: { key, version },
      data: { ...fields, ...(isChanged && { since: ctx.clock.now() }), version: { increment: 1 } },
    });
    if (count === 0) throw new AppError('STALE_VERSION', { record: 'rule' });
    for (const category of categories) {
      if (templates[category] !== undefined) await activateTemplate(ctx, category, templates[category]);
    }
    if (isChanged) await recordEvent(ctx, 'rule.updated', { id: key }, { name, changes });
  });
}
