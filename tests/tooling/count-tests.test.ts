import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { root } from '../../scripts/launcher/project.js';
import { folderWith } from './folder.ts';

const file = (status: string, ...tests: string[]) => ({
  name: 'a.test.ts',
  status,
  message: 'Cannot load',
  assertionResults: tests.map((each) => ({ status: each, title: 'adds', failureMessages: ['1 is\nnot 2'] })),
});
const spec = {
  ok: false,
  file: 'b.spec.ts',
  title: 'opens',
  tests: [{ results: [{ error: { message: 'No page' } }] }],
};
const reports = {
  good: JSON.stringify({ testResults: [file('passed', 'passed', 'passed')] }),
  bad: JSON.stringify({ testResults: [file('failed', 'passed', 'failed', 'skipped'), file('failed')] }),
  empty: JSON.stringify({ testResults: [] }),
  browser: JSON.stringify({ stats: { expected: 3, skipped: 0 }, errors: [] }),
  broken: JSON.stringify({
    stats: { expected: 1, skipped: 0 },
    errors: [],
    suites: [{ suites: [{ specs: [spec] }] }],
  }),
};

function count(names: string) {
  const args = [join(root, 'scripts/count-tests.js'), ...names.split(' ')];
  const { stdout, status } = spawnSync(process.execPath, args, {
    cwd: folderWith(reports),
    encoding: 'utf8',
  });
  return { lines: stdout.trim().split('\n'), status };
}

test.each([
  ['good browser', '5 passed, 0 failed', 0],
  ['good bad', '3 passed, 2 failed, 1 skipped', 1],
  ['good missing', '2 passed, 1 failed', 1],
  ['empty', '0 passed, 0 failed', 1],
])('the reports "%s" close with "%s"', (names, line, status) => {
  const result = count(names);
  expect([result.lines.at(-1), result.status]).toEqual([line, status]);
});

test('each failure is named with its reason, just above the count', () => {
  expect(count('bad broken').lines).toEqual([
    'FAILED: bad, a.test.ts: adds',
    '  1 is not 2',
    'FAILED: bad, a.test.ts',
    '  Cannot load',
    'FAILED: b.spec.ts: opens',
    '  No page',
    '2 passed, 3 failed, 1 skipped',
  ]);
});
