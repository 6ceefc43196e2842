// Adds up the JSON reports of Vitest and Playwright that are named as arguments. A missing report is one failure.
import { existsSync, readFileSync } from 'node:fs';

/**
 * @typedef {{ stats: { expected: number, unexpected: number, flaky: number, skipped: number }, errors: unknown[] }} Playwright
 * @typedef {{ testResults: { status: string, assertionResults: { status: string }[] }[] }} Vitest
 */

const total = { passed: 0, failed: 0, skipped: 0 };

for (const file of process.argv.slice(2)) {
  /** @type {Playwright | Vitest | null} */
  const report = existsSync(file) ? JSON.parse(readFileSync(file, 'utf8')) : null;
  if (!report) {
    total.failed++;
  } else if ('stats' in report) {
    total.passed += report.stats.expected;
    total.failed += report.stats.unexpected + report.stats.flaky + report.errors.length;
    total.skipped += report.stats.skipped;
  } else {
    for (const { status, assertionResults: tests } of report.testResults) {
      for (const test of tests)
        total[test.status === 'passed' || test.status === 'failed' ? test.status : 'skipped']++;
      // A file that cannot be loaded fails with no failed test in it.
      if (status === 'failed' && !tests.some((test) => test.status === 'failed')) total.failed++;
    }
  }
}

console.log(
  `${total.passed} passed, ${total.failed} failed${total.skipped ? `, ${total.skipped} skipped` : ''}`,
);
process.exitCode = total.failed > 0 || total.passed === 0 ? 1 : 0;
