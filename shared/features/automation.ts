import * as z from 'zod';
import { id, version } from '../fields.ts';
import { listInput } from '../lists.ts';
import { type Category, category } from './email-templates.ts';

interface RuleFacts {
  name: string;
  /** Follows a number of days. */
  timing: string;
  /** Said instead of "0 days". */
  sameDay?: string;
  days: readonly [min: number, max: number];
  categories: readonly [Category, ...Category[]];
  /** `own`: about their own booking, so it always goes. */
  consent: 'own' | 'unless_opted_out' | 'opted_in';
}

const FACTS = {
  welcome: {
    name: 'Welcome a new client',
    timing: 'after a client is added',
    sameDay: 'The day a client is added',
    days: [0, 30],
    categories: ['welcome'],
    consent: 'unless_opted_out',
  },
  quote: {
    name: 'Follow up a quote',
    timing: 'after an unanswered quote was sent',
    days: [1, 60],
    categories: ['quote_follow_up'],
    consent: 'own',
  },
  contract: {
    name: 'Remind an unsigned contract',
    timing: 'after an unsigned contract was sent',
    days: [1, 60],
    categories: ['contract_reminder'],
    consent: 'own',
  },
  instalment: {
    name: 'Remind an instalment',
    timing: 'before it is due, and once overdue',
    sameDay: 'The day it is due, and once overdue',
    days: [0, 60],
    categories: ['payment_reminder', 'payment_overdue'],
    consent: 'own',
  },
  departure: {
    name: 'Pre-departure note',
    timing: 'before a confirmed trip starts',
    days: [1, 60],
    categories: ['pre_departure'],
    consent: 'own',
  },
  homecoming: {
    name: 'Welcome home',
    timing: 'after a trip ends',
    days: [1, 60],
    categories: ['welcome_home'],
    consent: 'own',
  },
  birthday: {
    name: 'Birthday greeting',
    timing: 'before a birthday',
    sameDay: 'On the birthday',
    days: [0, 30],
    categories: ['birthday_greeting'],
    consent: 'unless_opted_out',
  },
  win_back: {
    name: 'Win back a lost client',
    timing: 'after their last booking',
    days: [90, 1825],
    categories: ['win_back'],
    consent: 'opted_in',
  },
} as const satisfies Record<string, RuleFacts>;

export type RuleKey = keyof typeof FACTS;
export const RULES: Record<RuleKey, RuleFacts> = FACTS;
export const ruleKey = z.enum(Object.keys(RULES) as [RuleKey], 'Choose one of the eight rules');

export const RULE_ACTIONS = { email: 'Email the client', task: 'Make a task' } as const;

/** Rules write to nobody before this hour in Manila. */
export const MORNING_HOUR = 8;
export const DAYS_AHEAD = 30;

export function describeTiming(key: RuleKey, days: number): string {
  const { timing, sameDay } = RULES[key];
  return days === 0 && sameDay ? sameDay : `${days} ${days === 1 ? 'day' : 'days'} ${timing}`;
}

export const ruleFields = z.object({
  days: z
    .int('Enter a whole number of days')
    .min(0, 'Enter zero or more')
    .max(1825, 'Enter at most 1,825 days'),
  action: z.enum(['email', 'task'], 'Choose an email or a task'),
  /** The template to make active in each category. Null is the starter. */
  templates: z.partialRecord(category, id.nullable()),
});

export const updateRuleInput = ruleFields
  .extend({ enabled: z.boolean() })
  .partial()
  .extend({ key: ruleKey, version });
export type UpdateRuleInput = z.output<typeof updateRuleInput>;

export const byRule = z.object({ key: ruleKey });
export const listFiringsInput = listInput.extend({ key: ruleKey });
export type ListFiringsInput = z.output<typeof listFiringsInput>;

export const ruleLink = (key: RuleKey): string => `/marketing/automations/${key}`;
