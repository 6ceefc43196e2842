import { type FakeSmtp, startSmtp } from '#tests/fakes/smtp.ts';
import { test as base } from './fixtures.ts';

/** Gives a test's own app a mail server and a public address, both of which marketing mail needs. */
export const test = base.extend<{ smtp: FakeSmtp }>({
  async smtp({}, use) {
    const smtp = await startSmtp();
    await use(smtp);
    await smtp.close();
  },
  appSettings: ({ smtp }, use) => use({ ...smtp.settings, PUBLIC_URL: 'http://agency.example.com' }),
});
