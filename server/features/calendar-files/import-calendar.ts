import { setImmediate } from 'node:timers/promises';
import { inTransaction, type UserContext } from '#server/platform/context.ts';
import { type Prisma, takeLock } from '#server/platform/db/client.ts';
import { forEachPaced } from '#server/platform/tables/paced.ts';
import { IMPORT_OUTCOMES, type ImportReport, type ImportRow } from '#shared/features/calendar-files.ts';
import { plural } from '#shared/text.ts';
import { visibleEvents } from '../calendar/read-events.ts';
import { repeats } from '../calendar/series.ts';
import { addEvent, reviseEvent } from '../calendar/store-event.ts';
import { type Block, withChanges } from './ics-event.ts';
import { instantOf } from './ics-times.ts';
import { type Candidate, fingerprint, judge, type Known } from './judge-import.ts';
import { type FileEvent, readIcs, rowOf } from './read-ics.ts';

interface Options {
  /** Says what would happen, and changes nothing. */
  preview: boolean;
  keepPrivate: boolean;
}

/** The embedded database serves nobody else during a transaction, so each is kept short. */
const BATCH = 25;

const loneUid = (uid: string, { replaces }: Block): string =>
  replaces ? `${uid.slice(0, 230)}/${instantOf(replaces).toISOString()}` : uid;

async function findKnown(ctx: UserContext, events: readonly FileEvent[]): Promise<Map<string, Known>> {
  const uids = events.flatMap(({ uid, main, changes }) => [
    uid,
    ...(main ? [] : changes.map((block) => loneUid(uid, block))),
  ]);
  const rows = await ctx.db.calendarEvent.findMany({
    where: { ...visibleEvents(ctx, 'any'), uid: { in: uids } },
    include: { overrides: true, calendarImports: true },
  });
  // Two people may each have a copy. The importer's own counts first, then one that is not in the trash.
  const weight = ({ ownerId, trashedAt }: Known): number =>
    ownerId === ctx.actor.id ? 2 : Number(!trashedAt);
  const known = rows.map(({ calendarImports, ...row }) => ({ ...row, imported: calendarImports[0] ?? null }));
  return new Map(known.toSorted((a, b) => weight(a) - weight(b)).map((row) => [row.uid, row]));
}

/** Changed dates go into their series, from the file or the calendar. With neither, each is an event of its own. */
function candidatesOf({ uid, main, changes }: FileEvent, knownBy: Map<string, Known>): Candidate[] {
  const known = knownBy.get(uid);
  const base = main?.series ?? known;
  if (!base)
    return changes.map((block) => ({
      ...block,
      uid: loneUid(uid, block),
      known: knownBy.get(loneUid(uid, block)),
    }));

  const blocks = [...(main ? [main] : []), ...changes];
  const stamps = blocks.flatMap(({ revisedAt }) => revisedAt?.getTime() ?? []);
  const notes = new Set(blocks.flatMap((block) => block.notes));
  const changed = changes.length > 0 ? `, with ${plural(changes.length, 'changed date')}` : '';
  return [
    {
      uid,
      known,
      series: withChanges(base, changes),
      isPrivate: blocks.some(({ isPrivate }) => isPrivate),
      sequence: main?.sequence ?? null,
      revisedAt: stamps.length > 0 ? new Date(Math.max(...stamps)) : null,
      notes: [...(repeats(base) || changed ? [`It repeats${changed}.`] : []), ...notes],
    },
  ];
}

async function store(
  ctx: UserContext,
  candidate: Candidate,
  keepPrivate: boolean,
): Promise<Prisma.CalendarImportCreateManyInput> {
  const { uid, series, known, isPrivate, sequence, revisedAt } = candidate;
  const becomesPrivate = isPrivate && known?.ownerId === ctx.actor.id;
  const event = known
    ? await reviseEvent(ctx, known, series, becomesPrivate ? { isPrivate } : {})
    : await addEvent(ctx, series, { uid, isPrivate: isPrivate || keepPrivate });
  return {
    eventId: event.id,
    eventVersion: event.version,
    sequence: sequence ?? known?.imported?.sequence ?? 0,
    revisedAt,
    fingerprint: fingerprint(series),
  };
}

async function importBatch(
  ctx: UserContext,
  events: readonly FileEvent[],
  options: Options,
): Promise<ImportRow[]> {
  const known = await findKnown(ctx, events);
  const rows: ImportRow[] = [];
  const changing: Candidate[] = [];
  await forEachPaced(
    events.flatMap((event) => candidatesOf(event, known)),
    (candidate) => {
      const [outcome, reason] = judge(ctx, candidate);
      rows.push(rowOf(candidate.series, outcome, ...(reason ? [reason] : []), ...candidate.notes));
      if (outcome === 'added' || outcome === 'updated') changing.push(candidate);
    },
  );
  if (options.preview) return rows;

  const data: Prisma.CalendarImportCreateManyInput[] = [];
  for (const candidate of changing) data.push(await store(ctx, candidate, options.keepPrivate));
  await ctx.db.calendarImport.deleteMany({ where: { eventId: { in: data.map(({ eventId }) => eventId) } } });
  await ctx.db.calendarImport.createMany({ data });
  return rows;
}

/** Works in batches. If it is cut short, importing the file again adds the rest. */
export async function importCalendar(
  ctx: UserContext,
  bytes: Buffer,
  options: Options,
): Promise<ImportReport> {
  const { events, leftOut: rows } = await readIcs(bytes, ctx.clock.now().getUTCFullYear());
  for (let at = 0; at < events.length; at += BATCH) {
    const batch = events.slice(at, at + BATCH);
    const done = options.preview
      ? await importBatch(ctx, batch, options)
      : await inTransaction(ctx, async (ctx) => {
          await takeLock(ctx.db, 'calendar-import');
          return importBatch(ctx, batch, options);
        });
    rows.push(...done);
    await setImmediate();
  }
  const groups = IMPORT_OUTCOMES.map(
    (outcome) => [outcome, rows.filter((row) => row.outcome === outcome)] as const,
  );
  return {
    counts: Object.fromEntries(
      groups.map(([outcome, group]) => [outcome, group.length]),
    ) as ImportReport['counts'],
    rows: groups.flatMap(([, group]) => group),
  };
}
