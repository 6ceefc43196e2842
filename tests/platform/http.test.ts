import { expect, test, vi } from 'vitest';
import { httpApp } from '#server/app.ts';
import { readConfig } from '#server/platform/config.ts';
import { createHttpServer } from '#server/platform/http/server.ts';
import { PASSWORD, useApp } from '#tests/support/app.ts';
import { openBrowser, refusal } from '#tests/support/browser.ts';

const app = useApp({ PUBLIC_URL: 'https://lakbay.example.com' });

const CREATE = { method: 'POST', url: '/trpc/clients.create' } as const;

test('a mutation must be JSON and, when it names an origin, from ours', async () => {
  const { request } = await app.as('staff');
  const statusWith = async (headers: Record<string, string>) =>
    (
      await request({
        ...CREATE,
        payload: '{"name":"Ana"}',
        headers: { 'content-type': 'application/json', ...headers },
      })
    ).statusCode;

  expect(await statusWith({ origin: 'https://other.example.com' })).toBe(403);
  expect(await statusWith({ origin: 'null' })).toBe(403);
  expect(await statusWith({ origin: 'http://lakbay.example.com', host: 'lakbay.example.com' })).toBe(403);
  expect(await statusWith({ 'content-type': 'text/plain' })).toBe(415);
  expect(await statusWith({ 'content-type': 'multipart/form-data; boundary=x' })).toBe(415);
  expect((await request({ url: `${CREATE.url}?input={"name":"Ana"}` })).statusCode).toBe(400);
  expect(await app.db.client.count()).toBe(0);

  expect(await statusWith({ origin: 'https://lakbay.example.com' })).toBe(200);
  expect(await statusWith({})).toBe(200);
});

test('a broken, oversized or misdirected call is refused with its cause', async () => {
  const { request } = await app.as('staff');
  const errorOf = async (options: Parameters<typeof request>[0]) => (await request(options)).json().error;

  expect(
    (await errorOf({ ...CREATE, payload: '{oops', headers: { 'content-type': 'application/json' } })).data
      .reason,
  ).toBe('BAD_CALL');
  expect((await errorOf({ ...CREATE, payload: { name: 'x'.repeat(2_000_000) } })).message).toContain(
    'limit of 1 MB',
  );
  expect((await errorOf({ url: '/trpc/no.such' })).data.httpStatus).toBe(404);
  expect(await request({ url: '/%zz' })).toMatchObject({
    statusCode: 400,
    headers: { 'x-content-type-options': 'nosniff', 'x-request-id': expect.any(String) },
  });
});

test('an unexpected error shows a request id and no internals, and is logged under that id', async () => {
  const { api } = await app.as('staff');
  const silenced = vi.spyOn(console, 'error').mockReturnValue();
  await app.db.$executeRaw`ALTER TABLE "Client" ADD CONSTRAINT inner_workings CHECK (false)`;
  const refused = await refusal(api.clients.create.mutate({ name: 'Niña Peñaflor' }));
  await app.db.$executeRaw`ALTER TABLE "Client" DROP CONSTRAINT inner_workings`;
  silenced.mockRestore();

  expect(refused).toMatchObject({
    httpStatus: 500,
    reason: 'UNEXPECTED',
    message: expect.stringContaining(refused.requestId),
  });
  expect(JSON.stringify(refused)).not.toMatch(/inner_workings|prisma|stack/i);
  expect(app.logLines.find((line) => line.includes(refused.requestId))).toContain('inner_workings');
  expect(app.logLines.join()).not.toContain('Peñaflor');
});

test('the log has a line for each request, with no password, cookie or query', async () => {
  const { api, cookies, request } = await app.as('staff');
  await api.clients.list.query({ search: 'P1234567A' });
  const page = await request({ url: '/somewhere/secret-token?code=abc123' });

  const log = app.logLines.join();
  expect(log).toContain(page.headers['x-request-id']);
  expect(log).toContain('/trpc/clients.list');
  for (const secret of ['P1234567A', 'secret-token', 'abc123', 'correct horse', cookies.lakbay_session])
    expect(log).not.toContain(secret);
});

test('every page carries a strict policy with a nonce of its own, and the usual headers', async () => {
  const { request } = app.visitor();
  const [first, second] = [await request({ url: '/' }), await request({ url: '/crm?tab=quotes' })];
  const nonce = /content="(\w+)"/.exec(first.body)?.[1];

  expect(first.headers['content-security-policy']).toContain(`style-src 'self' 'nonce-${nonce}'`);
  expect(first.headers['content-security-policy']).toMatch(/^default-src 'none'.*frame-ancestors 'none'/);
  expect(first.headers['content-security-policy']).not.toContain('unsafe');
  expect(second.body).not.toContain(nonce);
  expect(second.headers).toMatchObject({
    'x-content-type-options': 'nosniff',
    'referrer-policy': 'no-referrer',
    'permissions-policy': expect.stringContaining('microphone=()'),
    'cache-control': 'no-store',
    'strict-transport-security': expect.stringContaining('max-age'),
  });
  expect((await request({ url: '/assets/gone.js' })).statusCode).toBe(404);
});

test('under an https address the cookie is Secure; a forwarded address is ignored with no proxy configured', async () => {
  const { user } = await app.as('staff');
  const response = await app.visitor('192.0.2.7').request({
    method: 'POST',
    url: '/trpc/auth.signIn',
    headers: { 'x-forwarded-for': '203.0.113.9', 'user-agent': 'proxied' },
    payload: { email: user.email, password: 'correct horse battery' },
  });

  expect(response.cookies[0]?.secure).toBe(true);
  expect(await app.db.session.findFirst({ where: { userAgent: 'proxied' } })).toMatchObject({
    address: '192.0.2.7',
  });
});

test('a forwarded address is believed only from a proxy that TRUST_PROXY names', async () => {
  const { user } = await app.as('staff');
  const { TRUST_PROXY } = readConfig({ TRUST_PROXY: '192.0.2.1, 198.51.100.0/24' });
  const server = await createHttpServer({ ...app.ctx, config: { ...app.ctx.config, TRUST_PROXY } }, httpApp);

  async function addressSeen(peer: string, forwarded: string) {
    const userAgent = `${peer} for ${forwarded}`;
    await openBrowser(server, peer).request({
      method: 'POST',
      url: '/trpc/auth.signIn',
      headers: { 'x-forwarded-for': forwarded, 'user-agent': userAgent },
      payload: { email: user.email, password: PASSWORD },
    });
    return (await app.db.session.findFirstOrThrow({ where: { userAgent } })).address;
  }

  expect(await addressSeen('192.0.2.1', '203.0.113.9')).toBe('203.0.113.9');
  // The visitor wrote the first of these, and the proxy the last.
  expect(await addressSeen('198.51.100.4', '203.0.113.1, 203.0.113.9')).toBe('203.0.113.9');
  expect(await addressSeen('192.0.2.7', '203.0.113.9')).toBe('192.0.2.7');
  await server.close();
});

test('a value that the database quotes in an error stays out of the log', async () => {
  const error = await app.db.$queryRaw`SELECT ${'P1234567A'}::text::uuid`.catch((thrown: unknown) => thrown);
  app.ctx.log.warn({ error }, 'Failed');
  expect(app.logLines.join()).toContain('invalid input syntax');
  expect(app.logLines.join()).not.toContain('P1234567A');
});
