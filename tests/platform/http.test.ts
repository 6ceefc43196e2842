import { expect, test, vi } from 'vitest';
import { useApp } from '#tests/support/app.ts';
import { refusal } from '#tests/support/browser.ts';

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
  expect((await errorOf({ url: '/%zz' })).data.httpStatus).toBe(400);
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
