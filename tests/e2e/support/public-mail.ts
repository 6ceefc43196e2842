import { withMail } from './mail.ts';

/** Adds a public address, which marketing mail needs too. */
export const test = withMail.extend({
  appSettings: ({ smtp }, use) => use({ ...smtp.settings, PUBLIC_URL: 'http://agency.example.com' }),
});
