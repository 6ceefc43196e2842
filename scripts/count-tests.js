// Adds up the JSON reports of Vitest and Playwright that are named as arguments, and names what failed.
import { existsSync, readFileSync } from 'node:fs';
import { basename, relative } from 'node:path';
import { stripVTControlCharacters } from 'node:util';

/**
 * @typedef {{ message?: string }} Failure
 * @typedef {{ title: string, file: string, ok: boolean, tests: { results: { error?: Failure }[] }[] }} Spec
 * @typedef {{ specs?: Spec[], suites?: Suite[] }} Suite
 * @typedef {Suite & { stats: { expected: number, skipped: number }, errors: Failure[] }} Playwright
 * @typedef {{ status: string, title: string, failureMessages?: string[] }} Test
 * @typedef {{ testResults: { name: string, status: string, message?: string, assertionResults: Test[] }[] }} Vitest
 */

const total = { passed: 0, failed: 0, skipped: 0 };

/**
 * @param {string} what
 * @param {string} [why]
 */
function fail(what, why = '') {
  total.failed++;
  console.log(`FAILED: ${what}\n  ${stripVTControlCharacters(why).replaceAll(/\s+/g, ' ').slice(0, 400)}`);
}

/**
 * @param {Suite} suite
 * @returns {Spec[]}
 */
const specsOf = ({ specs = [], suites = [] }) => [...specs, ...suites.flatMap(specsOf)];

/** @param {Playwright} report */
function countPlaywright(report) {
  total.passed += report.stats.expected;
  total.skipped += report.stats.skipped;
  for (const { message } of report.errors) fail('the browser tests', message);
  for (const { ok, file, title, tests } of specsOf(report))
    if (!ok) fail(`${file}: ${title}`, tests[0]?.results[0]?.error?.message);
}

/**
 * @param {Vitest} report
 * @param {string} stage
 */
function countVitest(report, stage) {
  for (const { name, status, message, assertionResults: tests } of report.testResults) {
    const file = `${stage}, ${relative('.', name)}`;
    for (const test of tests) {
      if (test.status === 'failed') fail(`${file}: ${test.title}`, test.failureMessages?.[0]);
      else total[test.status === 'passed' ? 'passed' : 'skipped']++;
    }
    // A file that cannot be loaded fails with no failed test in it.
    if (status === 'failed' && !tests.some((test) => test.status === 'failed')) fail(file, message);
  }
}

for (const file of process.argv.slice(2)) {
  /** @type {Playwright | Vitest | null} */
  const report = existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : null;
  const stage = basename(file, '.json');
  if (!report) fail(stage, 'It left no report.');
  else if ('stats' in report) countPlaywright(report);
  else countVitest(report, stage);
}

console.log(
  `${total.passed} passed, ${total.failed} failed${total.skipped ? `, ${total.skipped} skipped` : ''}`,
);
process.exitCode = total.failed > 0 || total.passed === 0 ? 1 : 0;
