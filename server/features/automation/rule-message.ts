import type { Context } from '#server/platform/context.ts';
import { formatMoney } from '#shared/currency.ts';
import { type Day, formatDay } from '#shared/days.ts';
import { type RuleKey, RULES } from '#shared/features/automation.ts';
import type { Category } from '#shared/features/email-templates.ts';
import { SIGNING_LINK } from '../contracts/contract-mail.ts';
import {
  agencyValues,
  agentValues,
  clientValues,
  type EmailValues,
  fillEmail,
} from '../email-templates/fill-email.ts';
import { activeWording } from '../email-templates/templates.ts';
import { LINK_PLACEHOLDER, type NewEmail } from '../mail/queue-email.ts';
import type { Occasion } from './occasions.ts';

const written = (day?: Day | null): string | null => (day ? formatDay(day) : null);

function recordValues({ facts }: Occasion): EmailValues {
  const { kind, number, title, day } = facts;
  switch (kind) {
    case 'client':
      return {};
    case 'quote':
      return { 'quote.number': number, 'quote.title': title, 'quote.until': written(day) };
    case 'contract':
      return {
        'contract.number': number,
        'contract.title': title,
        'contract.until': written(day),
        'contract.link': LINK_PLACEHOLDER,
      };
    case 'invoice':
      return {
        'invoice.number': number,
        'invoice.amount': formatMoney(facts.amount ?? 0, facts.currency),
        'invoice.due': written(day),
      };
    case 'booking':
    case 'trip':
      return {
        'trip.number': number,
        'trip.title': title,
        'trip.destination': facts.destination || title,
        'trip.start': written(facts.start),
        'trip.end': written(facts.end),
      };
  }
}

export const ownerOf = ({ facts, client }: Occasion): string | null => facts.ownerId ?? client.ownerId;

type EmailWriter = (occasion: Occasion) => Promise<Pick<NewEmail, 'subject' | 'body' | 'html' | 'link'>>;

function remembering<Key, Value extends object>(read: (key: Key) => Value): (key: Key) => Value {
  const known = new Map<Key, Value>();
  return (key) => {
    const value = known.get(key) ?? read(key);
    known.set(key, value);
    return value;
  };
}

/** For the emails of one transaction: it reads the agency, each template and each agent once. */
export async function emailWriter(ctx: Context, key: RuleKey): Promise<EmailWriter> {
  const agency = await agencyValues(ctx);
  const wordingOf = remembering((category: Category) => activeWording(ctx, category));
  const agent = remembering((id: string | null) => agentValues(ctx, id));

  return async (occasion) => {
    const wording = await wordingOf(occasion.facts.overdue ? 'payment_overdue' : RULES[key].categories[0]);
    const { subject, body, html } = fillEmail(wording, {
      ...agency,
      ...(await agent(ownerOf(occasion))),
      ...clientValues(occasion.client),
      ...recordValues(occasion),
    });
    const hasLink = key === 'contract' && body.includes(LINK_PLACEHOLDER);
    const link = hasLink ? { kind: SIGNING_LINK.name, id: occasion.recordId } : undefined;
    return { subject: subject || RULES[key].name, body, html, link };
  };
}

/** It names no amount, since its assignee may not see finance. */
export function taskTitle(key: RuleKey, { client: { name }, facts }: Occasion): string {
  const { number, day, overdue } = facts;
  const titles: Record<RuleKey, string> = {
    welcome: `Welcome ${name}`,
    quote: `Follow up ${number} with ${name}`,
    contract: `Ask ${name} to sign ${number}`,
    instalment: `Remind ${name} of ${number}, ${overdue ? 'overdue since' : 'due'} ${written(day)}`,
    departure: `Check in with ${name} before ${number} leaves on ${written(facts.start)}`,
    homecoming: `Welcome ${name} home from ${number}`,
    birthday: `Greet ${name}, whose birthday is ${written(day)}`,
    win_back: `Get back in touch with ${name}`,
  };
  return titles[key];
}
