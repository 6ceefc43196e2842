import { defineConfig } from 'playwright/test';
import { findProgram } from './scripts/programs.ts';

const report = process.env.TEST_REPORT;

export default defineConfig({
  testDir: 'tests/e2e',
  testMatch: '**/*.spec.ts',
  globalSetup: './tests/e2e/support/global-setup.ts',
  retries: 0,
  workers: 2,
  forbidOnly: Boolean(process.env.CI),
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: report ? [['list'], ['json', { outputFile: report }]] : 'list',
  use: {
    viewport: { width: 1440, height: 900 },
    locale: 'en-PH',
    timezoneId: 'Asia/Manila',
    actionTimeout: 20_000,
    screenshot: 'only-on-failure',
    launchOptions: {
      executablePath:
        process.env.CHROMIUM_PATH ||
        findProgram(['chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome']),
      args: ['--disable-quic'],
    },
  },
});
