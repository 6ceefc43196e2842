import { fromWall, toWall } from '#shared/recurrence-rule.ts';
import { firstOccurrence, patternTimes } from './expand.ts';
import { END_OF_TIME } from './rule-times.ts';
import {
  findRuleEnd,
  plainOccurrence,
  ruleEndingAt,
  ruleOf,
  type Series,
  type StoredSeries,
} from './series.ts';

function exceptions(
  series: Series,
  keep: (id: string) => boolean,
): Pick<Series, 'exdates' | 'rdates' | 'overrides'> {
  return {
    exdates: series.exdates.filter(keep),
    rdates: series.rdates.filter(keep),
    overrides: series.overrides.filter(({ recurrenceId }) => keep(recurrenceId)),
  };
}

/** The series up to an occurrence, or null when nothing comes before it. */
export function seriesBefore(series: StoredSeries, cut: string): StoredSeries | null {
  const rule = ruleOf(series);
  const endsEarlier = series.ruleEnd !== null && series.ruleEnd < cut;
  const head = {
    ...series,
    ...exceptions(series, (id) => id < cut),
    rule: rule && !endsEarlier ? ruleEndingAt(rule, toWall(cut) - 1000, series) : series.rule,
  };
  if (series.start >= cut) head.exdates.push(series.start);
  head.ruleEnd = findRuleEnd(head);
  return firstOccurrence(head) ? head : null;
}

/** The series from an occurrence on. That may be an extra date, so the rule starts again at its own next time. */
export function seriesFrom(series: StoredSeries, cut: string): StoredSeries {
  const rule = ruleOf(series);
  const [next] = patternTimes(series, toWall(cut), END_OF_TIME);
  const { start, end } = plainOccurrence(series, next ?? toWall(cut));
  const rest = { ...series, ...exceptions(series, (id) => id >= cut), start, end };
  if (!rule || next === undefined) return { ...rest, rule: null, ruleEnd: null };
  const isCounted = rule.count && series.ruleEnd && fromWall(next) !== series.start;
  return isCounted ? { ...rest, rule: ruleEndingAt(rule, toWall(series.ruleEnd ?? start), series) } : rest;
}
