import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { httpApp } from '#server/app.ts';
import { ROLES } from '#shared/permissions.ts';
import { useApp } from '#tests/support/app.ts';
import type { Browser } from '#tests/support/browser.ts';
import { PROCEDURES, ROUTES } from './access-table.ts';

const app = useApp();

const procedures: Record<string, { _def: { type: string } }> = httpApp.router._def.procedures;

function requestFor(name: string) {
  const procedure = procedures[name];
  if (procedure?._def.type === 'query') return { url: `/trpc/${name}?input={}` };
  if (procedure) return { method: 'POST', url: `/trpc/${name}`, payload: {} } as const;
  const [method, url] = name.split(' ') as ['GET' | 'POST', string];
  return { method, url: url.replaceAll(/:\w+/g, randomUUID()) };
}

/** A guard comes before validation, so an empty input tells a refusal from being let in. */
async function answerTo(browser: Browser, name: string) {
  const { statusCode } = await browser.request(requestFor(name));
  return [401, 403, 500].includes(statusCode) ? statusCode : 'let in';
}

test('the table lists every procedure and every route', () => {
  const routes = httpApp.routes.map(({ method, url }) => `${method} ${url}`);
  expect(Object.keys(PROCEDURES).sort()).toEqual(Object.keys(procedures).sort());
  expect(Object.keys(ROUTES).sort()).toEqual(['GET /healthz', ...routes].sort());
});

test.each([...ROLES, 'nobody' as const])('%s is let in exactly where the table says', async (role) => {
  const browser = role === 'nobody' ? app.visitor() : await app.as(role);
  // Signing out goes last, for the sake of the others.
  const { 'auth.signOut': signOut = '', ...rest } = { ...PROCEDURES, ...ROUTES };
  const expected: Record<string, unknown> = {};
  const actual: Record<string, unknown> = {};

  for (const [name, allowed] of Object.entries({ ...rest, 'auth.signOut': signOut })) {
    expected[name] = allowed.split(' ').includes(role) ? 'let in' : role === 'nobody' ? 401 : 403;
    actual[name] = await answerTo(browser, name);
  }
  expect(actual).toEqual(expected);
});

test.each([
  [
    'manager',
    'costs:v crm:cdev dashboard:v emails:cdev export:v finance:cdev marketing:cdev operations:cdev passports:v tools_settings:cdev',
  ],
  [
    'staff',
    'costs:v crm:cev dashboard:v emails:cev marketing:v operations:cdev passports:v tools_settings:v',
  ],
  ['accountant', 'costs:v crm:v dashboard:v export:v finance:cdev tools_settings:v'],
  ['bookkeeper', 'costs:v crm:v dashboard:v export:v finance:cev tools_settings:v'],
  ['developer', 'admin_dashboard:v dashboard:v tools_settings:v'],
  ['guest', 'dashboard:v'],
] as const)('%s starts with its row of the default matrix', async (role, row) => {
  const { user } = await (await app.as(role)).api.auth.me.query();
  const ticks = row.split(' ').flatMap((cell) => {
    const [resource, letters = ''] = cell.split(':');
    return letters.split('').map((letter) => `${resource}:${letter}`);
  });
  expect(user?.permissions.map((permission) => permission.replace(/(:.).*/, '$1')).sort()).toEqual(ticks);
});

test('a user’s roles add up', async () => {
  const browser = await app.as('staff', 'bookkeeper');
  const answers = [];
  for (const name of ['quotes.create', 'payments.verify', 'payments.void'])
    answers.push(await answerTo(browser, name));
  expect(answers).toEqual(['let in', 'let in', 403]);
});
