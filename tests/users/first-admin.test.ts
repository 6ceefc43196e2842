import { expect, test } from 'vitest';
import { makeAdminFromSettings, makeSetUpLink } from '#server/features/users/first-admin.ts';
import { DAY_MS } from '#shared/days.ts';
import { PASSWORD, useApp } from '#tests/support/app.ts';
import { refusal } from '#tests/support/browser.ts';

const app = useApp({ ADMIN_EMAIL: 'ana.cruz@example.com', ADMIN_PASSWORD: PASSWORD });

const newToken = async () => new URL(await makeSetUpLink(app.ctx)).hash.slice(1);
const form = {
  agencyName: 'Isla Travel',
  firstName: 'Ana',
  lastName: 'Cruz',
  email: 'ana@example.com',
  password: PASSWORD,
};

test('the link makes the first admin, names the agency and signs them in', async () => {
  const token = await newToken();
  const { api } = app.visitor();
  expect(JSON.stringify(await app.db.accountLink.findMany())).not.toContain(token);
  expect(await api.auth.me.query()).toMatchObject({ user: null, needsSetUp: true });

  await api.auth.setUp.mutate({ ...form, token });

  expect(await api.auth.me.query()).toMatchObject({
    user: { roles: ['admin'] },
    agency: { name: 'Isla Travel' },
    needsSetUp: false,
  });
  expect(await api.auth.checkSetUpLink.mutate({ token })).toEqual({ valid: false });
});

test('two links used at once make one admin', async () => {
  const tokens = [await newToken(), await newToken()];
  await Promise.allSettled(
    tokens.map((token, n) =>
      app.visitor().api.auth.setUp.mutate({ ...form, token, email: `${n}@example.com` }),
    ),
  );
  expect(await app.db.user.count()).toBe(1);
});

test('a wrong or day-old link makes nobody', async () => {
  const token = await newToken();
  const { api } = app.visitor();
  expect((await refusal(api.auth.setUp.mutate({ ...form, token: 'guess' }))).reason).toBe('DEAD_LINK');
  app.clock.advance(DAY_MS);
  expect((await refusal(api.auth.setUp.mutate({ ...form, token }))).reason).toBe('DEAD_LINK');
  expect(await app.db.user.count()).toBe(0);
});

test('ADMIN_EMAIL makes an admin only while there is no user', async () => {
  await Promise.all([makeAdminFromSettings(app.ctx), makeAdminFromSettings(app.ctx)]);
  const { api } = await app.signIn('ana.cruz@example.com');
  expect((await api.auth.me.query()).user).toMatchObject({ name: 'Ana Cruz', roles: ['admin'] });

  await app.db.user.updateMany({ data: { email: 'renamed@example.com' } });
  await makeAdminFromSettings(app.ctx);
  expect(await app.db.user.count()).toBe(1);
});
