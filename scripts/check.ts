import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { importProblems } from './imports/check.ts';
import { binOf, root, say, Stop } from './launcher/project.js';
import { pendingSql } from './schema/migrations.ts';

const TYPED_FOLDERS = ['shared', 'server', 'worker', 'cli', 'web', 'scripts'];

function passes(script: string, ...args: string[]): boolean {
  return spawnSync(process.execPath, [script, ...args], { cwd: root, stdio: 'inherit' }).status === 0;
}

function noneOf(problems: string[]): boolean {
  for (const problem of problems) say(problem);
  return problems.length === 0;
}

const checks: Record<string, () => boolean | Promise<boolean>> = {
  lint: () =>
    passes(
      binOf('oxlint'),
      '--type-aware',
      '--format=unix',
      '--deny-warnings',
      '--report-unused-disable-directives',
    ),
  types: () => TYPED_FOLDERS.map((folder) => passes(binOf('typescript', 'tsc'), '-p', folder)).every(Boolean),
  format: () => passes(binOf('prettier'), '--check', '--log-level=warn', '.'),
  imports: () => noneOf(importProblems(root)),
  unused: () => passes(binOf('knip'), '--no-progress'),
  schema: async () => {
    const sql = await pendingSql(join(root, 'prisma'));
    return noneOf(sql ? [sql, 'No migration makes the change above: run npm run migration -- NAME'] : []);
  },
};

const asked = process.argv.slice(2);
const unknown = asked.find((name) => !Object.hasOwn(checks, name));
if (unknown) throw new Stop(`"${unknown}" is not one of ${Object.keys(checks).join(', ')}.`);

const failed: string[] = [];
for (const [name, check] of Object.entries(checks)) {
  if (asked.length > 0 && !asked.includes(name)) continue;
  const passed = await check();
  say(`${name}: ${passed ? 'ok' : 'FAILED'}`);
  if (!passed) failed.push(name);
}
if (failed.length > 0) throw new Stop(`These checks failed: ${failed.join(', ')}.`);
