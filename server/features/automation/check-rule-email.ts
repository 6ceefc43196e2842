import { RULES } from '#shared/features/automation.ts';
import { getLinkSettings } from '../client-links/link-settings.ts';
import { mintUnsubscribe } from '../email-templates/unsubscribe.ts';
import { emailSearchText, type SendCheck } from '../mail/queue-email.ts';
import { standingOccasion } from './occasions.ts';
import { emailWriter } from './rule-message.ts';
import { obstacleTo, readRule } from './rules.ts';

/** Asks again whether the rule applies, and writes the email afresh, so that it never quotes an old balance. */
export const checkRuleEmail: SendCheck = async (ctx, { id }) => {
  const firing = await ctx.db.ruleFiring.findUnique({ where: { emailId: id } });
  const rule = firing && (await readRule(ctx, firing.rule));
  if (!firing || !rule?.enabled || rule.action !== 'email')
    return { expire: 'Its rule was switched off or changed before it could go.' };
  const obstacle = await obstacleTo(ctx, rule);
  if (obstacle) return { expire: obstacle };
  const occasion = await standingOccasion(ctx, rule, firing);
  if (!occasion?.address) return { expire: 'Its day had passed, or it no longer applied to this client.' };

  const write = await emailWriter(ctx, rule.key);
  const { subject, body, html, link } = await write(occasion);
  const to = [occasion.address];
  await ctx.db.email.update({
    where: { id },
    data: {
      to,
      subject,
      body,
      html,
      linkKind: link?.kind ?? null,
      linkId: link?.id ?? null,
      searchText: emailSearchText(subject, to, ''),
    },
  });
  const offersLink = RULES[rule.key].consent !== 'own' && (await getLinkSettings(ctx)).reachable;
  return offersLink ? { unsubscribe: await mintUnsubscribe(ctx, id) } : {};
};
