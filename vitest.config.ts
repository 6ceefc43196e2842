import { defineConfig } from 'vitest/config';

const report = process.env.TEST_REPORT;
const patience = { testTimeout: 120_000, hookTimeout: 180_000 };

const suite = {
  name: 'suite',
  include: ['tests/**/*.test.ts'],
  exclude: ['tests/servers/**', 'tests/e2e/**'],
  globalSetup: 'tests/support/global-setup.ts',
  setupFiles: 'tests/support/setup.ts',
  maxWorkers: 2,
  // Files share a process, so that PGlite is compiled once in each. Every file still has its own database.
  isolate: false,
  ...patience,
};

// Each of these starts whole apps, so they run after the suite and one file at a time.
const processes = {
  name: 'processes',
  include: ['tests/servers/**/*.test.ts'],
  fileParallelism: false,
  sequence: { groupOrder: 1 },
  ...patience,
};

export default defineConfig(({ mode }) => ({
  test: {
    projects: mode === 'servers' ? [{ test: suite }, { test: processes }] : [{ test: suite }],
    reporters: report ? ['default', ['json', { outputFile: report }]] : ['default'],
  },
}));
