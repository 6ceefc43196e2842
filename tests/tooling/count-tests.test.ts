import { spawnSync } from 'node:child_process';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { root } from '../../scripts/launcher/project.js';
import { folderWith } from './folder.ts';

const file = (status: string, ...tests: string[]) => ({
  status,
  assertionResults: tests.map((each) => ({ status: each })),
});
const reports = {
  good: JSON.stringify({ testResults: [file('passed', 'passed', 'passed')] }),
  bad: JSON.stringify({ testResults: [file('failed', 'passed', 'failed', 'skipped'), file('failed')] }),
  empty: JSON.stringify({ testResults: [] }),
  browser: JSON.stringify({ stats: { expected: 3, unexpected: 0, flaky: 0, skipped: 0 }, errors: [] }),
};

test.each([
  ['good browser', '5 passed, 0 failed', 0],
  ['good bad', '3 passed, 2 failed, 1 skipped', 1],
  ['good missing', '2 passed, 1 failed', 1],
  ['empty', '0 passed, 0 failed', 1],
])('the reports "%s" close with "%s"', (names, line, status) => {
  const args = [join(root, 'scripts/count-tests.js'), ...names.split(' ')];
  const result = spawnSync(process.execPath, args, { cwd: folderWith(reports), encoding: 'utf8' });
  expect(result).toMatchObject({ stdout: `${line}\n`, status });
});
