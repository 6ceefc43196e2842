import { setTimeout as pause } from 'node:timers/promises';
import { test as base, expect } from 'playwright/test';
import type { Role } from '#shared/permissions.ts';
import { signIn, signInAsNew, type Api, type Session } from '#tests/servers/support/api.ts';
import type { Settings } from '#tests/servers/support/command.ts';
import { NO_ADMIN } from '#tests/servers/support/installation.ts';
import { startApp, type App } from './app.ts';
import { watchForFaults } from './checks.ts';

interface WorkerFixtures {
  /** Started on first use, so that tests with an app of their own do not wait for it. */
  sharedApp: () => Promise<App>;
}

interface Fixtures {
  /**
   * `test.use({ ownApp: 'empty' })` gives each test a fresh app with no user, so that it prints a set-up link;
   * 'with-admin' gives a fresh one that has the admin. Otherwise tests share one app: use names of your own.
   */
  ownApp: 'empty' | 'with-admin' | null;
  /** More environment for a test's own app. */
  appSettings: Settings;
  /** False to meet the daily access notice. */
  noticeSeen: boolean;
  /** The app that `page.goto('/…')`, `api` and `signInAs` use. */
  app: App;
  /** tRPC as the first admin, to arrange data. */
  api: Api;
  /** Signs the page in as a new user with this role. The result's `api` acts as that user. */
  signInAs: (role: Role) => ReturnType<typeof signInAsNew>;
  /** Uncaught errors and policy violations so far. Any that is left when the test ends fails it. */
  pageFaults: string[];
  /** With SLOW_NETWORK_MS set, each script and call waits for up to that long. */
  slowNetwork: void;
}

export const test = base.extend<Fixtures, WorkerFixtures>({
  ownApp: [null, { option: true }],
  appSettings: [{}, { option: true }],
  noticeSeen: [true, { option: true }],

  sharedApp: [
    async ({}, use) => {
      let started: Promise<App> | undefined;
      await use(() => (started ??= startApp()));
      await (await started)?.remove();
    },
    { scope: 'worker' },
  ],

  async app({ ownApp, appSettings, sharedApp }, use, testInfo) {
    const app = await (ownApp
      ? startApp({ ...(ownApp === 'empty' && NO_ADMIN), ...appSettings })
      : sharedApp());
    await use(app);
    if (testInfo.status !== testInfo.expectedStatus) await testInfo.attach('console', { body: app.output() });
    if (ownApp) await app.remove();
  },

  baseURL: ({ app }, use) => use(app.url),

  storageState({ app, noticeSeen }, use) {
    // Far ahead, so that it holds wherever a test moves the clock.
    const seen = { name: 'disclaimer_last_shown', value: String(Date.parse('2999-01-01')) };
    return use({ cookies: [], origins: noticeSeen ? [{ origin: app.url, localStorage: [seen] }] : [] });
  },

  api: async ({ app }, use) => use((await signIn(app.url)).api),

  async signInAs({ app, api, context }, use) {
    const adopt = ({ cookies }: Session) =>
      context.addCookies(
        [...cookies].map(([name, value]) => ({ name, value, url: app.url, httpOnly: true })),
      );
    await use(async (role) => {
      const session = await signInAsNew(app.url, api, role);
      await adopt(session);
      return session;
    });
  },

  pageFaults: [
    async ({ context }, use) => {
      const faults = await watchForFaults(context);
      await use(faults);
      expect(faults, 'uncaught errors and content security policy violations').toEqual([]);
    },
    { auto: true },
  ],

  slowNetwork: [
    async ({ context }, use) => {
      const longest = Number(process.env.SLOW_NETWORK_MS);
      if (longest)
        await context.route(/\/(assets|trpc)\//, async (route) => {
          await pause(Math.random() * longest);
          await route.fallback();
        });
      await use();
    },
    { auto: true },
  ],
});
