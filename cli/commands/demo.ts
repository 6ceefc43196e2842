import { parseArgs } from 'node:util';
import { monthName } from '#shared/features/closing.ts';
import { buildDemo } from '../demo/build-demo.ts';
import { demoConfig, markReady, prepareFolder } from '../demo/folder.ts';
import { DEMO_PASSWORD, emailOf, LOGINS, STAFF } from '../demo/staff.ts';
import { withRuntime } from '../with-runtime.ts';
import { startWith } from './run.ts';

function logins(folder: string): string {
  const rows = LOGINS.map((login) => {
    const { role, firstName, lastName, job } = STAFF[login];
    return `  ${role.padEnd(12)}${emailOf(login).padEnd(24)}${DEMO_PASSWORD}  ${firstName} ${lastName}, ${job}`;
  });
  return [
    '',
    'This is a sample agency. Everybody in it is invented, and nothing is ever sent.',
    '',
    `  ${'Role'.padEnd(12)}${'Email'.padEnd(24)}Password`,
    ...rows,
    '',
    `Your changes are kept in ${folder}. To start afresh: npm run demo -- --fresh`,
  ].join('\n');
}

export async function demoCommand(args: string[]): Promise<void> {
  const { values } = parseArgs({
    args,
    options: { fresh: { type: 'boolean' }, dir: { type: 'string' }, host: { type: 'string' } },
  });
  const config = demoConfig(process.env, values);

  if ((await prepareFolder(config.DATA_DIR, values.fresh ?? false)) === 'empty') {
    console.log('Making a sample agency, a month at a time. This takes a minute or two, once.');
    let shown = '';
    await withRuntime(
      (runtime) =>
        buildDemo(runtime, {
          onDay(date, shareDone) {
            if (monthName(date) === shown) return;
            shown = monthName(date);
            console.log(`${String(Math.round(shareDone * 100)).padStart(5)}%  ${shown}`);
          },
        }),
      config,
    );
    markReady(config.DATA_DIR);
  }
  await startWith(config, logins(config.DATA_DIR));
}
