import { expect, onTestFinished, test } from 'vitest';
import { ADMIN, signIn } from './support/api.ts';
import { install } from './support/installation.ts';

test('reset-password says to stop the embedded app first, then prints a password that works', async () => {
  const lakbay = await install();
  onTestFinished(() => lakbay.remove());
  const reset = () => lakbay.run(['reset-password', ADMIN.email.toUpperCase()]).ended;

  const running = await lakbay.start();
  expect(await reset()).toMatchObject({
    code: 1,
    stdout: '',
    stderr: expect.stringMatching(/stop .* first/),
  });
  await running.stop();

  const { code, stdout } = await reset();
  expect(code).toBe(0);
  await lakbay.start();
  const password = /New password for \S+ (\S+)/.exec(stdout)?.[1] ?? '';
  const { api } = await signIn(lakbay.url, { email: ADMIN.email, password });
  expect((await api.auth.me.query()).user?.email).toBe(ADMIN.email);
  await expect(signIn(lakbay.url)).rejects.toThrow('do not match');
});
