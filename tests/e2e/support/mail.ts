import { type FakeSmtp, startSmtp } from '#tests/fakes/smtp.ts';
import { test } from './fixtures.ts';

/** Gives a test an app of its own, with a mail server. */
export const withMail = test.extend<{ smtp: FakeSmtp }>({
  ownApp: 'with-admin',
  async smtp({}, use) {
    const smtp = await startSmtp();
    await use(smtp);
    await smtp.close();
  },
  appSettings: ({ smtp }, use) => use(smtp.settings),
});
