import { AIMS, type Group } from './calls.ts';
import type { Run } from './measure.ts';
import { DATABASES } from './settings.ts';

const MOST_BARE_ROUTES = 3;
const MOST_GROWTH = 3;
const MOST_MEGABYTES = { postgres: 300, embedded: 1000 };
const MOST_SEED_MS = 120_000;
const GROWTH_MATTERS: Group[] = ['lists', 'client search', 'global search'];

const whole = (value: number) => Math.round(value).toLocaleString('en');
const figure = (value: number) => (value < 10 ? value.toFixed(1) : whole(value));
const marked = (text: string, isMiss: boolean) => (isMiss ? `**${text} ✗**` : text);
const heading = ({ database, clients }: Run) => `${DATABASES[database]}, ${whole(clients)}`;

function table(title: string, headings: string[], rows: string[][]) {
  const filled = rows.filter((row) => row.slice(1).some(Boolean));
  const rule = headings.map((_, column) => (column === 0 ? '---' : '--:'));
  const lines = [headings, rule, ...filled].map((cells) => `| ${cells.join(' | ')} |`);
  return filled.length > 0 ? [`### ${title}\n\n${lines.join('\n')}`] : [];
}

const medianIn = (run: Run, group: Group, name: string) =>
  run.medians.find((each) => each.group === group && each.name === name)?.ms;

function isMissed({ database, floor }: Run, group: Group, ms: number) {
  return ms / floor > AIMS[group] * (database === 'embedded' ? 2 : 1);
}

function groupTable(runs: Run[], group: Group) {
  const names = new Set(
    runs.flatMap(({ medians }) => medians.filter((each) => each.group === group).map(({ name }) => name)),
  );
  const pairs = Object.keys(DATABASES)
    .map((database) => runs.filter((run) => run.database === database))
    .filter((sizes) => sizes.length > 1 && GROWTH_MATTERS.includes(group))
    .map((sizes) => [sizes[0], sizes[sizes.length - 1]]);

  const rows = [...names].map((name) => [
    name,
    ...runs.map((run) => {
      const ms = medianIn(run, group, name);
      return ms ? marked(`${figure(ms)} ms, ${figure(ms / run.floor)}×`, isMissed(run, group, ms)) : '';
    }),
    ...pairs.map((pair) => {
      const [small, large] = pair.map((run) => medianIn(run, group, name));
      return small && large ? marked(`${figure(large / small)}×`, large / small > MOST_GROWTH) : '';
    }),
  ]);
  const title = `${group[0].toUpperCase()}${group.slice(1)}: at most ${AIMS[group]} × floor, or ${2 * AIMS[group]} embedded`;
  return table(
    title,
    ['Call', ...runs.map(heading), ...pairs.map(([run]) => `Growth, ${DATABASES[run.database]}`)],
    rows,
  );
}

function overview(runs: Run[]) {
  const row = (name: string, cell: (run: Run) => string | undefined | 0) => [
    name,
    ...runs.map((run) => cell(run) || ''),
  ];
  const memory = ({ database }: Run, peak?: number) =>
    peak && marked(`${whole(peak)} MB`, peak > MOST_MEGABYTES[database]);
  const works = new Set(runs.flatMap(({ during }) => during.map(({ name }) => name)));
  return table(
    'The floor, the server and the seed',
    ['', ...runs.map(heading)],
    [
      row('A bare Fastify route', ({ bare }) => `${bare.toFixed(2)} ms`),
      row('The floor, `clients.get`', ({ floor, bare }) =>
        marked(`${floor.toFixed(2)} ms, ${figure(floor / bare)} × bare`, floor / bare > MOST_BARE_ROUTES),
      ),
      row('Calls within their aim', (run) => {
        const met = run.medians.filter(({ group, ms }) => !isMissed(run, group, ms));
        return run.medians.length && `${met.length} of ${run.medians.length}`;
      }),
      ...[...works].map((name) =>
        row(`Slowest \`clients.get\` during ${name}`, ({ during }) => {
          const work = during.find((each) => each.name === name);
          return work && `${whole(work.slowest)} ms, in ${figure(work.ms / 1000)} s`;
        }),
      ),
      row(
        'Fifty busy users: errors',
        ({ busy }) =>
          busy && marked(`${busy.errors.length} in ${whole(busy.calls)} calls`, busy.errors.length > 0),
      ),
      row(
        'Fifty busy users: median, slowest',
        ({ busy }) => busy && `${whole(busy.median)} ms, ${whole(busy.slowest)} ms`,
      ),
      row('Peak resident memory, after the calls', (run) => memory(run, run.peakAfterCalls)),
      row('Peak resident memory, at the end', (run) => memory(run, run.peak)),
      row(
        '`lakbay seed`',
        ({ seedMs }) => seedMs && marked(`${whole(seedMs / 1000)} s`, seedMs > MOST_SEED_MS),
      ),
      row('Load average, after the calls', ({ load }) => load.toFixed(1)),
    ],
  );
}

/** Markdown, with ✗ beside each figure that misses its aim. */
export function tables(runs: Run[]) {
  return [
    ...overview(runs),
    ...(Object.keys(AIMS) as Group[]).flatMap((group) => groupTable(runs, group)),
  ].join('\n\n');
}
