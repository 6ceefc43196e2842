import { describe, expect, test } from 'vitest';
import { rescueAccount } from '#server/features/accounts/rescue-account.ts';
import { storeFile } from '#server/platform/storage/stored-files.ts';
import { DAY_MS, HOUR_MS, MINUTE_MS } from '#shared/days.ts';
import { PASSWORD, useApp } from '#tests/support/app.ts';
import { refusal } from '#tests/support/browser.ts';
import { codeAt } from './authenticator.ts';
import { everythingKept, isSignedIn, NEW_PASSWORD, tokenOf } from './support.ts';

const app = useApp();
const currentPassword = PASSWORD;
const LUZ = { firstName: 'Luz', lastName: 'Abad', password: NEW_PASSWORD };

const reasonOf = async (call: Promise<unknown>) => (await refusal(call)).reason;
const outcomes = async (calls: Promise<unknown>[]) =>
  (await Promise.allSettled(calls)).map(({ status }) => status).sort();
const wait = (milliseconds: number) =>
  app.travelTo(new Date(app.clock.now().getTime() + milliseconds).toISOString());

describe('invitations', () => {
  test('a copied link makes one account, with the invited address and roles', async () => {
    const { api } = await app.as('admin');
    const { url } = await api.invitations.create.mutate({
      email: ' Luz@Example.com',
      roles: ['staff', 'bookkeeper'],
    });
    const token = tokenOf(url);
    expect(await everythingKept(app)).not.toContain(token);

    const tabs = [app.visitor(), app.visitor()];
    const greedy = { ...LUZ, token, email: 'other@example.com', roles: ['admin'] };
    expect(await outcomes(tabs.map((tab) => tab.api.auth.signUp.mutate(greedy)))).toEqual([
      'fulfilled',
      'rejected',
    ]);
    const users = await Promise.all(tabs.map(async (tab) => (await tab.api.auth.me.query()).user));
    expect(users.filter(Boolean)).toMatchObject([
      { email: 'luz@example.com', roles: ['staff', 'bookkeeper'] },
    ]);
    expect((await api.invitations.list.query()).items).toEqual([]);
    expect(
      await reasonOf(api.invitations.create.mutate({ email: 'luz@example.com', roles: ['staff'] })),
    ).toBe('EMAIL_TAKEN');
  });

  test('a link dies when it expires, is renewed or is revoked, and serves no other purpose', async () => {
    const { api } = await app.as('admin');
    const check = (url: string | null) =>
      app.visitor().api.auth.checkInvitation.mutate({ token: tokenOf(url) });
    const first = await api.invitations.create.mutate({ email: 'luz@example.com', roles: ['staff'] });
    expect(
      await reasonOf(api.auth.resetPassword.mutate({ token: tokenOf(first.url), password: NEW_PASSWORD })),
    ).toBe('DEAD_LINK');
    await wait(7 * DAY_MS - 1);
    expect(await check(first.url)).toEqual({ email: 'luz@example.com' });
    await wait(1);
    expect(await check(first.url)).toBeNull();
    expect((await api.invitations.list.query()).items).toMatchObject([{ expired: true }]);

    const second = await api.invitations.renew.mutate({ id: first.id, by: 'link' });
    const third = await api.invitations.renew.mutate({ id: second.id, by: 'link' });
    expect([await check(second.url), await check(third.url)]).toEqual([null, { email: 'luz@example.com' }]);
    await api.invitations.revoke.mutate({ id: third.id });
    expect(await check(third.url)).toBeNull();
  });

  test('wrong links are throttled by address', async () => {
    const check = (address: string) =>
      app.visitor(address).api.auth.checkResetLink.mutate({ token: 'mistyped' });
    for (let n = 0; n < 30; n++) await check('127.0.0.1');
    expect(await reasonOf(check('127.0.0.1'))).toBe('TOO_MANY_ATTEMPTS');
    expect(await check('127.0.0.2')).toBeNull();
  });
});

describe('passwords and addresses', () => {
  test('a change of password needs the present one, and ends other sessions, the old cookie and links', async () => {
    const [admin, staff] = [await app.as('admin'), await app.as('staff')];
    const phone = await app.signIn(staff.user.email);
    const copy = app.visitor();
    Object.assign(copy.cookies, staff.cookies);
    const { url } = await admin.api.accounts.makeResetLink.mutate({ id: staff.user.id });

    const wrong = await refusal(
      staff.api.profile.changePassword.mutate({ currentPassword: 'no', password: NEW_PASSWORD }),
    );
    expect(Object.keys(wrong.fields)).toEqual(['currentPassword']);
    await staff.api.profile.changePassword.mutate({ currentPassword, password: NEW_PASSWORD });

    expect(await Promise.all([staff, admin, phone, copy].map(isSignedIn))).toEqual([
      true,
      true,
      false,
      false,
    ]);
    expect(await phone.api.auth.checkResetLink.mutate({ token: tokenOf(url) })).toBeNull();
    expect(await reasonOf(app.signIn(staff.user.email))).toBe('WRONG_CREDENTIALS');
    await app.signIn(staff.user.email, NEW_PASSWORD);
    expect(await app.db.email.count()).toBe(0);
  });

  test('tries at the present password are throttled', async () => {
    const { api } = await app.as('staff');
    for (let n = 0; n < 10; n++) await refusal(api.profile.beginTwoStep.mutate({ currentPassword: 'no' }));
    expect(
      await reasonOf(api.profile.changePassword.mutate({ currentPassword, password: NEW_PASSWORD })),
    ).toBe('TOO_MANY_ATTEMPTS');
  });

  test('a reset link lasts an hour, and not past a deactivation', async () => {
    const [{ api }, { user }] = [await app.as('admin'), await app.as('staff')];
    const reset = ({ url }: { url: string }) =>
      app.visitor().api.auth.resetPassword.mutate({ token: tokenOf(url), password: NEW_PASSWORD });
    const stale = await api.accounts.makeResetLink.mutate({ id: user.id });
    await wait(HOUR_MS);
    expect(await reasonOf(reset(stale))).toBe('DEAD_LINK');
    const fresh = await api.accounts.makeResetLink.mutate({ id: user.id });
    await app.db.user.update({ where: { id: user.id }, data: { deactivatedAt: app.clock.now() } });
    expect(await reasonOf(reset(fresh))).toBe('DEAD_LINK');
  });

  test('nothing claims to send mail, and the admin changes addresses', async () => {
    const [admin, staff] = [await app.as('admin'), await app.as('staff')];
    const email = 'luz@example.com';
    expect(await reasonOf(app.visitor().api.auth.requestRecovery.mutate({ email }))).toBe('NO_ACCOUNT_MAIL');
    expect(await reasonOf(staff.api.profile.changeEmail.mutate({ email, currentPassword }))).toBe(
      'NO_ACCOUNT_MAIL',
    );

    await admin.api.accounts.setEmail.mutate({ id: staff.user.id, email });
    await app.signIn(email);
    expect(await reasonOf(admin.api.profile.changeEmail.mutate({ email, currentPassword }))).toBe(
      'EMAIL_TAKEN',
    );
    await admin.api.profile.changeEmail.mutate({ email: 'boss@example.com', currentPassword });
    await app.signIn('boss@example.com');
  });

  test('an admin’s tools do not get round their own password', async () => {
    const {
      api,
      user: { id },
    } = await app.as('admin');
    expect(await reasonOf(api.accounts.makeResetLink.mutate({ id }))).toBe('OWN_ACCOUNT');
    expect(await reasonOf(api.accounts.turnOffTwoStep.mutate({ id }))).toBe('OWN_ACCOUNT');
    expect(await reasonOf(api.accounts.setEmail.mutate({ id, email: 'x@example.com' }))).toBe('OWN_ACCOUNT');
  });
});

describe('two-step sign-in', () => {
  async function enrolled() {
    const browser = await app.as('staff');
    const { secret } = await browser.api.profile.beginTwoStep.mutate({ currentPassword });
    const code = (offset = 0) => codeAt(secret, app.clock.now().getTime() + offset);
    const other = await app.signIn(browser.user.email);
    const { recoveryCodes } = await browser.api.profile.finishTwoStep.mutate({ code: code() });
    expect(await isSignedIn(other)).toBe(false);
    const signIn = (code?: string, password = PASSWORD) =>
      app.visitor().api.auth.signIn.mutate({ email: browser.user.email, password, code });
    return { ...browser, secret, code, recoveryCodes, signIn };
  }

  test('a code is needed, works once, and may be one step off', async () => {
    const { code, signIn, secret, recoveryCodes } = await enrolled();
    expect(await reasonOf(signIn())).toBe('CODE_NEEDED');
    expect(await reasonOf(signIn(undefined, 'wrong'))).toBe('WRONG_CREDENTIALS');
    expect(await reasonOf(signIn(code()))).toBe('WRONG_CODE');

    await wait(5 * MINUTE_MS);
    expect(await reasonOf(signIn(code(-60_000)))).toBe('WRONG_CODE');
    expect(await reasonOf(signIn(code(60_000)))).toBe('WRONG_CODE');
    await signIn(code(-30_000).replace(/^.../, '$& '));
    expect(await outcomes([signIn(code()), signIn(code())])).toEqual(['fulfilled', 'rejected']);

    const kept = await everythingKept(app);
    for (const text of [secret, recoveryCodes[0]!, recoveryCodes[0]!.replaceAll('-', '')])
      expect(kept).not.toContain(text);
  });

  test('a recovery code works once however it is typed, until new ones are made', async () => {
    const { api, signIn, recoveryCodes } = await enrolled();
    const [first, second, third] = recoveryCodes as [string, string, string];
    expect(await outcomes([signIn(first.toUpperCase()), signIn(first.replaceAll('-', ' '))])).toEqual([
      'fulfilled',
      'rejected',
    ]);
    expect((await api.profile.get.query()).twoStep?.recoveryCodesLeft).toBe(9);

    const renewed = await api.profile.renewRecoveryCodes.mutate({ currentPassword, code: second });
    expect(await reasonOf(signIn(third))).toBe('WRONG_CODE');
    await signIn(renewed.recoveryCodes[0]);
  });

  test('a password reset neither skips the code nor lifts its throttle', async () => {
    const { user, code, signIn } = await enrolled();
    for (let n = 0; n < 5; n++) expect(await reasonOf(signIn('not a code'))).toBe('WRONG_CODE');
    const { url } = await (await app.as('admin')).api.accounts.makeResetLink.mutate({ id: user.id });
    const browser = app.visitor();
    await browser.api.auth.resetPassword.mutate({ token: tokenOf(url), password: NEW_PASSWORD });

    expect(await isSignedIn(browser)).toBe(false);
    expect(await reasonOf(signIn(undefined, NEW_PASSWORD))).toBe('CODE_NEEDED');
    expect(await reasonOf(signIn(code(30_000), NEW_PASSWORD))).toBe('TOO_MANY_ATTEMPTS');
    await wait(15 * MINUTE_MS);
    await signIn(code(), NEW_PASSWORD);
  });

  test('turning it off takes both steps, or an admin', async () => {
    const [own, lost, admin] = [await enrolled(), await enrolled(), await app.as('admin')];
    expect(await reasonOf(own.api.profile.beginTwoStep.mutate({ currentPassword }))).toBe('WRONG_STATE');
    expect(
      await reasonOf(
        own.api.profile.turnOffTwoStep.mutate({ currentPassword, code: lost.recoveryCodes[0]! }),
      ),
    ).toBe('WRONG_CODE');
    await own.api.profile.turnOffTwoStep.mutate({ currentPassword, code: own.code(30_000) });
    await own.signIn();

    expect(await admin.api.accounts.withTwoStep.query()).toEqual([lost.user.id]);
    await admin.api.accounts.turnOffTwoStep.mutate({ id: lost.user.id });
    expect(await isSignedIn(lost)).toBe(false);
    await lost.signIn();
  });

  test('the command line rescues from a lost password, a lost phone and the throttles', async () => {
    const locked = await enrolled();
    for (let n = 0; n < 51; n++) await refusal(locked.signIn(undefined, 'wrong'));
    const { password, hadTwoStep } = await rescueAccount(app.ctx, locked.user.email);

    expect([hadTwoStep, await isSignedIn(locked)]).toEqual([true, false]);
    await locked.signIn(undefined, password);
    await expect(rescueAccount(app.ctx, 'nobody@example.com')).rejects.toThrow('No active account');
  });
});

describe('the profile', () => {
  test('a person sees and ends only their own living sessions', async () => {
    const [laptop, colleague] = [await app.as('guest'), await app.as('admin')];
    const [phone, tablet] = [app.visitor(), await app.signIn(laptop.user.email)];
    await phone.request({
      method: 'POST',
      url: '/trpc/auth.signIn',
      headers: {
        'user-agent': 'Mozilla/5.0 (Linux; Android 14) AppleWebKit/537.36 Chrome/126.0 Mobile Safari/537.36',
      },
      payload: { email: laptop.user.email, password: PASSWORD },
    });
    const sessions = await laptop.api.profile.sessions.query();
    expect(sessions.map(({ isCurrent }) => isCurrent)).toEqual([true, false, false]);
    const { id } = sessions.find(({ device }) => device === 'Chrome on Android')!;

    await colleague.api.profile.endSession.mutate({ id });
    expect(await isSignedIn(phone)).toBe(true);
    await laptop.api.profile.endSession.mutate({ id });
    expect(await Promise.all([phone, tablet].map(isSignedIn))).toEqual([false, true]);
    await laptop.api.profile.endOtherSessions.mutate();
    expect(await Promise.all([laptop, tablet, colleague].map(isSignedIn))).toEqual([true, false, true]);
  });

  test('a photo replaces the last, must be a picture, and opens no other file', async () => {
    const { api, request } = await app.as('guest');
    const png = Buffer.from(
      'iVBORw0KGgoAAAANSUhEUgAAAAEAAAABCAYAAAAfFcSJAAAADUlEQVR42mNk+M9QDwADhgGAWjR9awAAAABJRU5ErkJggg==',
      'base64',
    );
    const upload = (payload: Buffer) =>
      request({
        method: 'POST',
        url: '/files/avatars',
        headers: { 'content-type': 'application/octet-stream' },
        payload,
      });
    const old = (await upload(png)).json().url;
    await upload(png);
    expect((await upload(Buffer.from('<svg xmlns="http://www.w3.org/2000/svg"/>'))).statusCode).toBe(400);

    const { user } = await api.auth.me.query();
    expect((await request({ url: user!.avatarUrl! })).rawPayload).toEqual(png);
    const other = await storeFile(app.ctx, png, async (_, file) => file.id);
    for (const url of [old, `/files/avatars/${other}`]) expect((await request({ url })).statusCode).toBe(404);
    await api.profile.removeAvatar.mutate();
    expect(await app.db.storedFile.findMany()).toMatchObject([{ id: other }]);
  });
});
