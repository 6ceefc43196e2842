import { beforeEach, expect, test } from 'vitest';
import { readConfig } from '#server/platform/config.ts';
import { MINUTE_MS } from '#shared/days.ts';
import { GOOGLE_CLIENT, googleError } from '#tests/fakes/google.ts';
import { refusal } from '#tests/support/browser.ts';
import { ANA, startGmail } from './support.ts';

const { gmail, google, useGoogleApp, connect, consentFor } = await startGmail();
const app = useGoogleApp({ GOOGLE_API_ROOT: google.url });

let admin: Awaited<ReturnType<typeof app.as>>;
beforeEach(async () => {
  admin = await app.as('admin');
  await admin.api.google.save.mutate({ version: 1, ...GOOGLE_CLIENT });
});

const connectCalendar = async ({ api } = admin, account = ANA) =>
  api.google.finish.mutate(google.allow((await api.google.connectCalendar.mutate()).url, { account }));

test('the secret is write-only, the environment wins, and turning off revokes everyone', async () => {
  const { api } = admin;
  const { clientId } = GOOGLE_CLIENT;
  const moved = await refusal(api.google.save.mutate({ version: 2, clientId: 'another' }));
  expect(moved.fields).toEqual({ clientSecret: 'Enter the secret of this client' });
  await api.google.save.mutate({ version: 2, clientId });
  const { id, result } = await connect(api);
  expect(result).toEqual({ type: 'oauth_success', message: 'Gmail connected successfully' });
  expect(await api.google.setUp.query()).toEqual({
    version: 3,
    clientId,
    isFixed: false,
    redirectUri: 'http://127.0.0.1:3000/oauth/callback',
    connections: [
      {
        id: expect.any(String),
        account: ANA,
        use: 'mail',
        owner: 'Test admin',
        status: 'connected',
        problem: null,
      },
    ],
  });

  expect(() => readConfig({ GOOGLE_CLIENT_ID: 'alone' })).toThrow('set both, or neither');
  Object.assign(app.ctx.config, { GOOGLE_CLIENT_ID: 'from-server', GOOGLE_CLIENT_SECRET: 'too' });
  try {
    expect((await api.google.connectCalendar.mutate()).url).toContain('client_id=from-server');
    expect((await refusal(api.google.save.mutate({ version: 3, clientId }))).reason).toBe(
      'GOOGLE_SET_ON_SERVER',
    );
  } finally {
    Object.assign(app.ctx.config, { GOOGLE_CLIENT_ID: undefined, GOOGLE_CLIENT_SECRET: undefined });
  }

  await api.google.turnOff.mutate({ version: 3 });
  await app.work();
  expect(google.isGranted(ANA)).toBe(false);
  expect(await app.db.mailAlias.count()).toBe(0);
  expect((await refusal(api.gmail.connect.mutate({ id }))).reason).toBe('GOOGLE_NOT_SET_UP');
});

test('no token or secret reaches a reply, a table or the log', async () => {
  const { api } = admin;
  const replies: unknown[] = [await connect(api), await connectCalendar()];
  google.next(/token$/, googleError(500, 'backendError'));
  replies.push(await connectCalendar());
  google.expireAccessTokens();
  await app.work();
  replies.push(await api.gmail.aliases.query(), await api.google.own.query(), await api.google.setUp.query());

  const tables = await app.db.$queryRaw<{ rows: string }[]>`
    SELECT query_to_xml(format('TABLE %I.%I', schemaname, tablename), false, false, '')::text AS rows
    FROM pg_tables WHERE schemaname NOT IN ('pg_catalog', 'information_schema', 'seed')`;
  const everything = JSON.stringify([replies, tables, app.logLines]);
  expect(JSON.stringify(tables)).toContain(admin.user.email);
  expect(google.issued.length).toBeGreaterThan(6);
  for (const secret of [...google.issued, GOOGLE_CLIENT.clientSecret])
    expect(everything).not.toContain(secret);
});

test('a state works once, for a short time, in its own session, with its own code', async () => {
  const ana = await app.as('staff');
  const finish = ana.api.google.finish.mutate;
  const { url } = await consentFor(ana.api);
  const answer = google.allow(url);
  expect(answer.state).toMatch(/^gmail_alias\./);
  const failed = {
    type: 'oauth_error',
    error: 'callback_error',
    message: 'Failed to process OAuth callback',
  };
  for (const other of [app.visitor(), admin, await app.signIn(ana.user.email)])
    expect(await other.api.google.finish.mutate(answer)).toEqual(failed);
  expect(await finish({ ...answer, state: 'oauth_callback' })).toEqual(failed);
  expect(google.callsTo(/token$/)).toEqual([]);

  const second = google.allow((await consentFor(ana.api)).url);
  expect(await finish({ ...second, code: google.allow(url).code })).toEqual({
    type: 'oauth_error',
    error: 'exchange_failed',
    message: 'Failed to exchange code for token',
  });
  expect((await finish(answer)).type).toBe('oauth_success');
  expect(await finish(answer)).toEqual(failed);

  const slow = google.allow((await consentFor(ana.api)).url);
  await app.travelTo('2027-03-01T02:16:00Z');
  expect(await finish(slow)).toEqual(failed);
});

test('a missing alias, an unticked box or the wrong account connects nothing, and the access is handed back', async () => {
  const { api } = admin;
  const attempt = async (choice: object, address?: string) =>
    api.google.finish.mutate(google.allow((await consentFor(api, address)).url, choice));
  const noAlias = { type: 'oauth_error', error: 'missing_alias_id', message: 'Alias ID not found' };
  expect(await api.google.finish.mutate({ code: 'x', state: 'gmail_alias' })).toEqual(noAlias);
  const { id, url } = await consentFor(api);
  await api.gmail.removeAlias.mutate({ id });
  expect(await api.google.finish.mutate(google.allow(url))).toEqual(noAlias);
  expect(await attempt({ without: ['gmail.readonly'] })).toMatchObject({ error: 'missing_scopes' });
  gmail.addSendAs(ANA, 'tours@example.com', 'pending');
  expect(await attempt({ account: ANA }, 'tours@example.com')).toMatchObject({
    error: 'wrong_account',
    message: expect.stringContaining('ana@example.com cannot send as tours@example.com'),
  });
  await app.work();
  expect(google.isGranted(ANA)).toBe(false);
  expect([await app.db.googleGrant.count(), await app.db.mailAlias.count()]).toEqual([0, 0]);
});

test('an alias is its owner’s alone, once Google has vouched for it', async () => {
  const [ana, ben] = [await app.as('staff'), await app.as('staff')];
  await consentFor(ben.api);
  const { id } = await connect(ana.api);
  expect(await ben.api.gmail.aliases.query()).toEqual([]);
  expect((await refusal(consentFor(ben.api))).reason).toBe('GMAIL_ALIAS_TAKEN');
  for (const act of ['connect', 'syncNow', 'removeAlias'] as const)
    expect((await refusal(ben.api.gmail[act].mutate({ id }))).reason).toBe('NOT_FOUND');
});

test('the last disconnection of an account revokes it, even if Google is down at first', async () => {
  const { api } = admin;
  gmail.addSendAs(ANA, 'tours@example.com');
  const aliases = [await connect(api), await connect(api, 'tours@example.com')];
  await connectCalendar(admin, 'other@example.com');
  expect(await connectCalendar()).toEqual({
    type: 'oauth_success',
    message: 'Google Calendar connected successfully',
  });
  for (const { id } of aliases) await api.gmail.removeAlias.mutate({ id });
  await app.work();
  expect([google.isGranted(ANA), google.isGranted('other@example.com')]).toEqual([true, false]);
  expect((await app.db.googleGrant.findMany()).map(({ use }) => use)).toEqual(['calendar']);

  google.next(/revoke/, googleError(503, 'backendError'));
  await api.google.disconnectCalendar.mutate();
  await app.work();
  expect((await api.google.own.query()).calendar).toBeNull();
  expect(google.isGranted(ANA)).toBe(true);
  app.clock.advance(MINUTE_MS);
  await app.work();
  expect(google.isGranted(ANA)).toBe(false);
  expect(await app.db.googleRevocation.count()).toBe(0);
});

test('a grant rests while its owner lacks the permission, and ends when they are deactivated', async () => {
  const ana = await app.as('staff');
  await connect(ana.api);
  await app.db.user.update({ where: { id: ana.user.id }, data: { roles: ['guest'] } });
  await app.work();
  expect(google.callsTo(/history|messages/)).toEqual([]);

  await admin.api.users.deactivate.mutate({ id: ana.user.id, successorId: admin.user.id });
  await app.work();
  expect(google.isGranted(ANA)).toBe(false);
  expect([await app.db.googleGrant.count(), await app.db.mailAlias.count()]).toEqual([0, 0]);
});
