import { afterAll, beforeEach, expect, test } from 'vitest';
import { startSmtp } from '#tests/fakes/smtp.ts';
import { PASSWORD, useApp } from '#tests/support/app.ts';
import { refusal } from '#tests/support/browser.ts';
import { everythingKept, isSignedIn, NEW_PASSWORD, tokenOf } from './support.ts';

const smtp = await startSmtp();
const app = useApp(smtp.settings);
beforeEach(() => smtp.reset());
afterAll(() => smtp.close());

const email = 'luz@example.com';
const currentPassword = PASSWORD;

/** Runs the worker, and takes what it sent. */
async function delivered() {
  await app.work();
  return smtp.inbox.splice(0).map(({ recipients, subject, text = '' }) => ({
    to: recipients.join(),
    subject,
    text,
    token: /#([\w-]+)/.exec(text)?.[1] ?? '',
  }));
}

test('an invitation goes by email, which staff cannot read and which leaves no token behind', async () => {
  const { api } = await app.as('admin');
  expect(await api.invitations.create.mutate({ email, roles: ['manager'] })).toMatchObject({ url: null });
  const [mail] = await delivered();
  expect(mail).toMatchObject({ to: email, text: expect.stringContaining('/sign-up#') });
  expect(await everythingKept(app)).not.toContain(mail!.token);
  expect(await api.emails.list.query({})).toMatchObject({ items: [], total: 0 });

  await app.visitor().api.auth.signUp.mutate({
    token: mail!.token,
    firstName: 'Luz',
    lastName: 'Abad',
    password: NEW_PASSWORD,
  });
  await app.signIn(email, NEW_PASSWORD);
});

test('an email still in the outbox does not undo a link that the admin has copied since', async () => {
  const { api } = await app.as('admin');
  const { id } = await api.invitations.create.mutate({ email, roles: ['staff'] });
  const { url } = await api.invitations.renew.mutate({ id, by: 'link' });
  expect(await delivered()).toEqual([]);
  expect(await api.auth.checkInvitation.mutate({ token: tokenOf(url) })).toEqual({ email });
});

test('asking for recovery does the same for any address, and mails only an active account', async () => {
  const [active, left] = [await app.as('staff'), await app.as('staff')];
  await app.db.user.update({ where: { id: left.user.id }, data: { deactivatedAt: app.clock.now() } });
  const answers = [];
  for (const address of [active.user.email, left.user.email, email]) {
    const ask = () =>
      app
        .visitor()
        .request({ method: 'POST', url: '/trpc/auth.requestRecovery', payload: { email: address } });
    answers.push([
      (await ask()).body,
      (await ask()).statusCode,
      (await ask()).statusCode,
      (await ask()).statusCode,
    ]);
  }
  expect(answers).toEqual(Array(3).fill(['{"result":{}}', 200, 200, 429]));
  expect([await app.db.accountLink.count(), await app.db.email.count()]).toEqual([0, 0]);

  expect((await delivered()).map(({ to }) => to)).toEqual(Array(3).fill(active.user.email));
  expect(await app.db.recoveryRequest.count()).toBe(0);
});

test('a reset ends every session and every other link, lifts the lock-out and tells its owner', async () => {
  const [staff, admin] = [await app.as('staff'), await app.as('admin')];
  const { api } = app.visitor();
  for (let n = 0; n < 2; n++) await api.auth.requestRecovery.mutate({ email: staff.user.email });
  await staff.api.profile.changeEmail.mutate({ email, currentPassword });
  for (let n = 0; n < 11; n++) await refusal(app.signIn(staff.user.email, 'forgotten'));
  const { token } = (await delivered()).find(({ text }) => text.includes('/reset-password#'))!;
  expect(await app.db.accountLink.count()).toBe(3);

  await api.auth.resetPassword.mutate({ token, password: NEW_PASSWORD });
  expect([await isSignedIn(staff), await app.db.accountLink.count()]).toEqual([false, 0]);
  expect((await refusal(api.auth.resetPassword.mutate({ token, password: PASSWORD }))).reason).toBe(
    'DEAD_LINK',
  );
  await app.signIn(staff.user.email, NEW_PASSWORD);
  expect(await delivered()).toMatchObject([
    { to: staff.user.email, subject: expect.stringContaining('password was changed') },
  ]);
  expect((await admin.api.emails.list.query({})).total).toBe(0);
});

test('a new address counts once its link is opened, and the old one is told', async () => {
  const { api, user } = await app.as('staff');
  expect((await refusal(api.profile.changeEmail.mutate({ email, currentPassword: 'no' }))).reason).toBe(
    'WRONG_PASSWORD',
  );
  await api.profile.changeEmail.mutate({ email, currentPassword });
  const [link] = await delivered();
  expect([link?.to, (await api.profile.get.query()).pendingEmail]).toEqual([email, email]);
  await refusal(app.signIn(email));

  await app.visitor().api.auth.confirmEmail.mutate({ token: link!.token });
  expect(await delivered()).toMatchObject([{ to: user.email, text: expect.stringContaining(email) }]);
  await app.signIn(email);
  await refusal(app.signIn(user.email));
});

test('asking for a colleague’s address reveals nothing, and never takes it', async () => {
  const [{ api }, { user }] = [await app.as('guest'), await app.as('admin')];
  expect(await api.profile.changeEmail.mutate({ email: user.email, currentPassword })).toEqual({
    awaitsLink: true,
  });
  const [link] = await delivered();
  expect((await refusal(api.auth.confirmEmail.mutate({ token: link!.token }))).reason).toBe('EMAIL_TAKEN');
});
