import { toWall, writeRule } from '#shared/recurrence-rule.ts';
import { findRuleEnd, ruleEndingAt, ruleOf, type Series } from '../calendar/series.ts';

/** The series' rule as other programs expect it: UNTIL is a date for whole days, and otherwise in UTC. */
export function portableRule(series: Series): string | null {
  const rule = ruleOf(series);
  const end = rule?.until && findRuleEnd(series);
  return rule && (end ? ruleEndingAt(rule, toWall(end), series) : writeRule(rule));
}
