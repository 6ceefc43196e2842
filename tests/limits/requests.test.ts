import { randomUUID } from 'node:crypto';
import { afterAll, expect, test } from 'vitest';
import { httpApp } from '#server/app.ts';
import { newToken } from '#server/platform/tokens.ts';
import { PROCEDURES, ROUTES } from '#tests/access/access-table.ts';
import { callWith, sampleInput } from '#tests/access/sample-input.ts';
import { startSmtp } from '#tests/fakes/smtp.ts';
import { useApp } from '#tests/support/app.ts';

const smtp = await startSmtp();
const app = useApp(smtp.settings);
afterAll(() => smtp.close());

const JSON_TYPE = { 'content-type': 'application/json' };
const MEGABYTE = 1024 * 1024;

test('a call past 1 MB, and a batch past 30 calls, are refused with their limits', async () => {
  const { request } = await app.as('admin');
  const payload = JSON.stringify({ name: 'a'.repeat(MEGABYTE) });
  const large = await request({ method: 'POST', url: '/trpc/clients.create', headers: JSON_TYPE, payload });
  expect([large.statusCode, large.body]).toEqual([413, expect.stringContaining('limit of 1 MB')]);

  const batch = (calls: number) => request({ url: `/trpc/${Array(calls).fill('auth.me').join()}?batch=1` });
  expect((await batch(30)).statusCode).toBe(200);
  const long = await batch(31);
  expect([long.statusCode, long.body]).toEqual([400, expect.stringContaining('at most 30 calls')]);
});

test('every upload is refused by its stated length, before it is read', async () => {
  const { request } = await app.as('admin');
  const posts = httpApp.routes.filter(({ method }) => method === 'POST');
  for (const { url, maxBytes = MEGABYTE } of posts) {
    const headers = { 'content-type': 'application/octet-stream', 'content-length': maxBytes + 1 };
    const answer = await request({
      method: 'POST',
      url: url.replace(/:\w+/g, randomUUID()),
      headers,
      payload: 'x',
    });
    expect([url, answer.statusCode, answer.body]).toEqual([
      url,
      413,
      expect.stringMatching(/limit of [1-9]\d* [MK]B/),
    ]);
  }
  expect(posts.length).toBeGreaterThan(10);
});

test('no route fails on a bad address, query or body', async () => {
  const { request } = await app.as('admin');
  const failed = [];
  for (const { method, url } of httpApp.routes) {
    for (const part of [randomUUID(), '%00', '%ED%A0%80', '1e999', '__proto__', 'a'.repeat(1500)]) {
      const address = `${url.replace(/:\w+/g, part)}?${['name', 'clientId', 'kind', 'from', 'page'].map((key) => `${key}=${part}`).join('&')}`;
      const bodies =
        method === 'GET'
          ? [undefined]
          : [undefined, Buffer.from('\0\xff'), [], { format: 'csv', filter: { search: '\0' } }];
      for (const payload of bodies) {
        const headers = Buffer.isBuffer(payload) ? { 'content-type': 'application/octet-stream' } : {};
        const { statusCode } = await request({ method, url: address, headers, payload });
        if (statusCode >= 500) failed.push(`${method} ${url} ${part.slice(0, 12)}`);
      }
    }
  }
  expect(failed).toEqual([]);
});

test('every public call counts its attempts, but for the few that do no work for a visitor', async () => {
  const open = Object.entries({ ...PROCEDURES, ...ROUTES }).filter(([, roles]) => roles.includes('nobody'));
  const uncounted = [];
  for (const [name] of open) {
    const visitor = app.visitor();
    const token = newToken();
    const [method, url] = name.split(' ') as ['GET' | 'POST', string?];
    const input = { ...JSON.parse(sampleInput(name, { id: randomUUID(), everyId: false })), token };
    if ('password' in input) input.password = 'a long and unusual phrase';
    const call = () =>
      url
        ? visitor.request({ method, url: url.replace(':token', token).replace(':id', randomUUID()) })
        : callWith(visitor, name, JSON.stringify(input));

    await app.db.throttle.deleteMany();
    await call();
    await app.db.throttle.updateMany({ data: { attempts: 1000 } });
    if ((await call()).statusCode !== 429) uncounted.push(name);
  }
  expect(uncounted.sort()).toEqual(['GET /healthz', 'auth.me', 'auth.signOut', 'google.finish']);
});
