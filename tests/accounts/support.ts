import type { TestApp } from '#tests/support/app.ts';
import type { Browser } from '#tests/support/browser.ts';

export const NEW_PASSWORD = 'a brand new password';

export const tokenOf = (url: string | null) => new URL(url ?? '').hash.slice(1);

export const isSignedIn = async ({ api }: Browser) => (await api.auth.me.query()).user !== null;

/** Every table that an account act writes, and the log, as one text. */
export async function everythingKept({ db, logLines }: TestApp) {
  const rows = [
    await db.user.findMany(),
    await db.accountLink.findMany(),
    await db.event.findMany(),
    await db.email.findMany(),
    logLines,
  ];
  return JSON.stringify(rows, (_, value) => (typeof value === 'bigint' ? String(value) : value));
}
