import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, expect, test, vi } from 'vitest';
import { readSealKey } from '#server/features/signing/seal-key.ts';
import { BOT_TOKEN, startTelegram } from '#tests/fakes/telegram.ts';
import { useApp } from '#tests/support/app.ts';
import { readAll, snapshot } from '#tests/test-mode/world.ts';

const telegram = await startTelegram();
const app = useApp({ TELEGRAM_API_ROOT: telegram.url });
afterAll(() => telegram.close());

const FEATURES = join(import.meta.dirname, '../../server/features');

/** `group.field` for each field of a settings group whose name speaks of a secret. */
function declaredSecrets() {
  return readdirSync(FEATURES, { recursive: true })
    .filter((path) => path.endsWith('.ts'))
    .flatMap((path) => [
      ...readFileSync(join(FEATURES, path), 'utf8').matchAll(/key: '([\w-]+)',\s+schema: ([^]*?)^\};/gm),
    ])
    .flatMap(([, group, schema]) =>
      [...schema.matchAll(/(\w*(?:sealed|password|secret|token|apiKey|privateKey)\w*):/gi)].map(
        ([, field]) => `${group}.${field}`,
      ),
    )
    .sort();
}

test('every secret in Settings is encrypted at rest, and no screen, audit entry or log gives it back', async () => {
  const admin = await app.as('admin');
  const { api } = admin;
  const seal = vi.spyOn(app.ctx.vault, 'seal');
  const version = 1;
  const typed = {
    password: 'hush-mail',
    apiKey: 'hush-sms',
    clientSecret: 'hush-google',
    modelKey: 'hush-model',
  };
  const mail = {
    host: '127.0.0.1',
    port: 587,
    security: 'starttls',
    from: 'a@example.com',
    username: 'a',
  } as const;
  const replies = [
    await api.mail.save.mutate({ ...mail, version, password: typed.password }),
    await api.channels.saveTelegram.mutate({ version, token: BOT_TOKEN }),
    await api.channels.saveSms.mutate({ version, apiKey: typed.apiKey }),
    await api.channels.savePush.mutate({ version, contact: 'it@example.com' }),
    await api.google.save.mutate({ version, clientId: 'client', clientSecret: typed.clientSecret }),
    await api.assistant.save.mutate({
      version,
      baseUrl: telegram.url,
      model: 'local',
      apiKey: typed.modelKey,
    }),
  ];
  await readSealKey(app.ctx);
  const secrets = seal.mock.calls.map(([, secret]) => secret);
  const sealed = seal.mock.results.map(({ value }) => value);
  seal.mockRestore();
  expect(secrets).toEqual(expect.arrayContaining([...Object.values(typed), BOT_TOKEN]));

  // A new secret fails here until it is saved above.
  const stored = (await app.db.setting.findMany()).flatMap(({ key, value }) =>
    Object.keys(value)
      .filter((field) => sealed.includes(value[field]))
      .map((field) => `${key}.${field}`),
  );
  expect(stored.sort()).toEqual(declaredSecrets());
  expect(stored).toHaveLength(7);

  const screens = await readAll(admin, /./, {});
  expect(Object.keys(screens)).toEqual(
    expect.arrayContaining(['mail.setUp', 'channels.setUp', 'google.setUp', 'assistant.setUp']),
  );
  const { Setting, ...others } = await snapshot(app, []);
  const shown = [
    JSON.stringify(replies),
    ...Object.values(screens),
    ...Object.values(others).flat(),
    ...app.logLines,
  ].join();
  // Line by line, since JSON would write a key's line breaks otherwise.
  for (const line of secrets.flatMap((secret) => secret.match(/[^\r\n]{8,}/g)))
    expect(`${shown}${Setting.join()}`.includes(line), line).toBe(false);
  for (const text of sealed) expect(shown.includes(text)).toBe(false);
});
