import type { UserContext } from '#server/platform/context.ts';
import type { CalendarImport } from '#server/platform/generated/client.ts';
import { cleanCell } from '#server/platform/tables/decode.ts';
import { sha256 } from '#server/platform/tokens.ts';
import { MAX_EXCEPTIONS } from '#shared/features/calendar.ts';
import type { ImportOutcome } from '#shared/features/calendar-files.ts';
import { can } from '#shared/permissions.ts';
import type { WholeEvent } from '../calendar/read-events.ts';
import type { Details, Series, Times } from '../calendar/series.ts';
import { TOO_MANY_DATES } from './ics-event.ts';
import { portableRule } from './portable-rule.ts';

export const LAYER_UID_ENDING = '@layers.lakbay';

/** An event as the file would have it. */
export interface Candidate {
  uid: string;
  series: Series;
  isPrivate: boolean;
  sequence: number | null;
  revisedAt: Date | null;
  notes: string[];
  known?: Known;
}

export type Known = WholeEvent & { imported: CalendarImport | null };

/** The same for two series that say the same. */
export function fingerprint(series: Series): string {
  const facts = ({
    title,
    description,
    location,
    status,
    allDay,
    start,
    end,
  }: Details & Times): unknown[] => [
    ...[title, description, location].map((text) => cleanCell(text ?? '')),
    [status, allDay, start, end],
  ];
  const overrides = series.overrides.map((override) =>
    JSON.stringify([override.recurrenceId, facts(override)]),
  );
  const lists = [series.exdates, series.rdates, overrides].map((list) => [...new Set(list)].toSorted());
  return sha256(JSON.stringify([facts(series), series.zone, portableRule(series), lists]));
}

function isOutdated({ sequence, revisedAt }: Candidate, { imported, version, updatedAt }: Known): boolean {
  if (imported && sequence !== null && sequence !== imported.sequence) return sequence < imported.sequence;
  const lastChange = imported?.eventVersion === version ? imported.revisedAt : updatedAt;
  // Files count in whole seconds.
  return revisedAt !== null && lastChange !== null && revisedAt.getTime() + 1000 <= lastChange.getTime();
}

export function judge(ctx: UserContext, candidate: Candidate): [ImportOutcome, reason?: string] {
  const { uid, series, known } = candidate;
  if (uid.endsWith(LAYER_UID_ENDING)) return ['left_out', 'Lakbay already shows it from its own record.'];
  if (series.overrides.length > MAX_EXCEPTIONS) return ['left_out', TOO_MANY_DATES];
  if (!known) return series.status === 'cancelled' ? ['left_out', 'It is cancelled.'] : ['added'];
  if (known.trashedAt) return ['left_out', 'It was deleted here. Restore it from the trash to have it back.'];

  const print = fingerprint(series);
  if (print === fingerprint(known)) return ['unchanged'];
  if (print === known.imported?.fingerprint) return ['unchanged', 'The changes made here are kept.'];
  if (isOutdated(candidate, known)) return ['left_out', 'The calendar has a newer version.'];
  if (!can(ctx.actor, 'operations:edit'))
    return ['left_out', 'It changes an event, which your role may not do.'];
  if (series.status === 'cancelled') return ['updated', 'It is now cancelled.'];
  return known.imported?.eventVersion === known.version
    ? ['updated']
    : ['updated', 'It replaces what was written here.'];
}
