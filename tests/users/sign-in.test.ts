import { expect, test } from 'vitest';
import { sha256 } from '#server/platform/tokens.ts';
import { MINUTE_MS } from '#shared/days.ts';
import { PASSWORD, useApp } from '#tests/support/app.ts';
import { refusal } from '#tests/support/browser.ts';

const app = useApp();

const attempt = (email: string, password: string, address?: string) =>
  app.visitor(address).api.auth.signIn.mutate({ email, password });

test('the cookie is HttpOnly, and the database holds neither its token nor the password', async () => {
  const admin = await app.as('admin');
  const account = { email: 'Ana@Example.com', password: 'Peñaflor 2027' };
  const made = await admin.api.users.create.mutate({
    ...account,
    firstName: 'Ana',
    lastName: 'Cruz',
    roles: ['staff'],
  });
  expect(JSON.stringify(made)).not.toMatch(/argon|password/i);

  const browser = app.visitor();
  const response = await browser.request({
    method: 'POST',
    url: '/trpc/auth.signIn',
    payload: { email: ' ana@example.COM ', password: account.password.normalize('NFD') },
  });

  expect(response.cookies[0]).toMatchObject({ httpOnly: true, sameSite: 'Lax' });
  const stored = await app.db.user.findUniqueOrThrow({ where: { id: made.id }, include: { sessions: true } });
  expect(stored.sessions.map(({ id }) => id)).toEqual([sha256(response.cookies[0]!.value)]);
  expect(stored.passwordHash).toMatch(/^\$argon2id\$/);
  expect((await browser.api.auth.me.query()).user).toMatchObject({ name: 'Ana Cruz', roles: ['staff'] });

  browser.cookies.lakbay_session = stored.sessions[0]!.id;
  expect((await browser.api.auth.me.query()).user).toBeNull();
});

test('a second account cannot take the same email', async () => {
  const { api, user } = await app.as('admin');
  const twin = { email: user.email.toUpperCase(), password: PASSWORD, firstName: 'A', lastName: 'B' };
  expect((await refusal(api.users.create.mutate({ ...twin, roles: ['guest'] }))).fields.email).toContain(
    'already has an account',
  );
});

test('a wrong password, an unknown address and a deactivated account get the same answer', async () => {
  const { user } = await app.as('staff');
  const gone = await app.as('staff');
  await app.db.user.update({ where: { id: gone.user.id }, data: { deactivatedAt: app.clock.now() } });

  const answers = [
    await refusal(attempt(user.email, 'wrong')),
    await refusal(attempt('nobody@example.com', 'wrong')),
    await refusal(attempt(gone.user.email, PASSWORD)),
  ];
  expect(new Set(answers.map(({ httpStatus, message }) => `${httpStatus} ${message}`)).size).toBe(1);
  expect((await refusal(gone.api.clients.list.query())).reason).toBe('SIGNED_OUT');
});

test('signing out ends the session on the server', async () => {
  const { api, cookies } = await app.as('staff');
  const kept = { ...cookies };
  await api.auth.signOut.mutate();
  expect(cookies).toEqual({});

  Object.assign(cookies, kept);
  expect((await refusal(api.clients.list.query())).httpStatus).toBe(401);
});

test('ten failures lock an account for fifteen minutes, from any address, even in a burst', async () => {
  const { user } = await app.as('staff');
  const burst = await Promise.all(
    Array.from({ length: 14 }, (_, n) => refusal(attempt(user.email, 'wrong', `192.0.2.${n}`))),
  );
  expect(burst.filter(({ reason }) => reason === 'WRONG_CREDENTIALS')).toHaveLength(10);

  app.clock.advance(14 * MINUTE_MS);
  expect(await refusal(attempt(user.email, PASSWORD))).toMatchObject({
    httpStatus: 429,
    message: expect.stringContaining('1 minute '),
  });
  app.clock.advance(MINUTE_MS);
  await expect(attempt(user.email, PASSWORD)).resolves.toBeUndefined();
});

test('fifty failures lock an address across accounts; its successes do not count, and others are not affected', async () => {
  const { user } = await app.as('staff');
  for (let n = 0; n < 49; n++) await refusal(attempt(`guess${n}@example.com`, 'wrong', '192.0.2.1'));
  await attempt(user.email, PASSWORD, '192.0.2.1');
  expect((await refusal(attempt('last@example.com', 'wrong', '192.0.2.1'))).reason).toBe('WRONG_CREDENTIALS');

  expect((await refusal(attempt(user.email, PASSWORD, '192.0.2.1'))).reason).toBe('TOO_MANY_ATTEMPTS');
  await expect(attempt(user.email, PASSWORD, '192.0.2.2')).resolves.toBeUndefined();
});

test('a session slides with activity, and ends after 30 idle minutes however much the bell polls', async () => {
  const { api } = await app.as('staff');
  app.clock.advance(29 * MINUTE_MS);
  await api.clients.list.query();
  app.clock.advance(29 * MINUTE_MS);
  await api.notifications.unreadCount.query();
  await api.notifications.list.query();
  await api.auth.me.query();

  app.clock.advance(MINUTE_MS);
  expect((await refusal(api.clients.list.query())).reason).toBe('SIGNED_OUT');
});

test('the sign-in form’s mistakes are named beside their fields', async () => {
  expect((await refusal(attempt('oops@', ''))).fields).toEqual({
    email: 'Invalid email address',
    password: 'Password is required',
  });
  expect((await refusal(attempt(`${'a'.repeat(250)}@example.com`, 'x'))).fields.email).toBe(
    'Email must be less than 255 characters',
  );
});
