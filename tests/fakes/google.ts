import { createHash, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import { type Mishap, type Reply, respond } from './http.ts';

export const GOOGLE_CLIENT = { clientId: 'lakbay-test.apps.example.com', clientSecret: 'fake-client-secret' };

const SCOPE = 'https://www.googleapis.com/auth/';

export interface GoogleCall {
  method: string;
  path: string;
  query: URLSearchParams;
  headers: IncomingHttpHeaders;
  body: Buffer;
}

/** One of Google's APIs. It is called only with a live token that has one of its scopes. */
export interface GoogleApi {
  paths: RegExp;
  scopes: string[];
  answer(call: GoogleCall & { account: string }): Reply | Promise<Reply>;
  reset(): void;
}

export const googleError = (status: number, reason: string, message = reason, headers = {}): Reply => ({
  status,
  headers,
  json: { error: { code: status, message, errors: [{ domain: 'global', reason, message }] } },
});

const oauthError = (status: number, error: string): Reply => ({ status, json: { error } });
const secret = (prefix: string) => `${prefix}-${randomBytes(16).toString('hex')}`;

interface Access {
  account: string;
  scopes: string[];
}

interface Choice {
  account?: string;
  /** The boxes that the person leaves unticked, such as `gmail.readonly`. */
  without?: string[];
}

/** Google's OAuth server on loopback, with the APIs given. */
export async function startGoogle(...apis: GoogleApi[]) {
  const calls: GoogleCall[] = [];
  const issued: string[] = [];
  const codes = new Map<string, Access & { asked: URLSearchParams }>();
  const refreshTokens = new Map<string, Access>();
  const accessTokens = new Map<string, Access>();
  let mishaps: { on: RegExp; mishap: Mishap }[] = [];

  function issue<Value>(tokens: Map<string, Value>, prefix: string, value: Value) {
    const token = secret(prefix);
    tokens.set(token, value);
    issued.push(token);
    return token;
  }

  /** The person presses Allow on the consent page. */
  function allow(consentUrl: string, { account, without = [] }: Choice = {}) {
    const asked = new URL(consentUrl).searchParams;
    const scopes = asked
      .get('scope')!
      .split(' ')
      .filter((scope) => !without.includes(scope.replace(SCOPE, '')));
    const who = account ?? asked.get('login_hint') ?? 'agent@example.com';
    return { code: issue(codes, 'code', { account: who, scopes, asked }), state: asked.get('state')! };
  }

  function consentPage({ query }: GoogleCall): string {
    const back = (answer: object) => `${query.get('redirect_uri')}?${new URLSearchParams({ ...answer })}`;
    const denied = { error: 'access_denied', state: query.get('state') };
    return `<!doctype html><title>Consent</title>
      <a href="${back(allow(`http://localhost/?${query}`))}">Allow</a> <a href="${back(denied)}">Deny</a>`;
  }

  function token(form: URLSearchParams): Reply {
    if (
      form.get('client_id') !== GOOGLE_CLIENT.clientId ||
      form.get('client_secret') !== GOOGLE_CLIENT.clientSecret
    )
      return oauthError(401, 'invalid_client');
    const granted = (access: Access, extra = {}): Reply => ({
      status: 200,
      json: {
        access_token: issue(accessTokens, 'access', access),
        expires_in: 3599,
        token_type: 'Bearer',
        scope: access.scopes.join(' '),
        ...extra,
      },
    });
    if (form.get('grant_type') === 'refresh_token') {
      const access = refreshTokens.get(form.get('refresh_token')!);
      return access ? granted(access) : oauthError(400, 'invalid_grant');
    }
    const code = codes.get(form.get('code')!);
    codes.delete(form.get('code')!);
    const challenge = createHash('sha256')
      .update(form.get('code_verifier') ?? '')
      .digest('base64url');
    if (code?.asked.get('code_challenge') !== challenge || code.asked.get('code_challenge_method') !== 'S256')
      return oauthError(400, 'invalid_grant');
    if (code.asked.get('redirect_uri') !== form.get('redirect_uri'))
      return oauthError(400, 'redirect_uri_mismatch');
    const isOffline = code.asked.get('access_type') === 'offline' && code.asked.get('prompt') === 'consent';
    return granted(code, isOffline ? { refresh_token: issue(refreshTokens, 'refresh', code) } : {});
  }

  /** As when its owner removes Lakbay from the account: every token dies. */
  function revoke(account: string) {
    for (const tokens of [refreshTokens, accessTokens])
      for (const [key, access] of tokens) if (access.account === account) tokens.delete(key);
  }

  function answer(call: GoogleCall): Reply | Promise<Reply> {
    if (call.path === '/token') return token(new URLSearchParams(call.body.toString()));
    if (call.path === '/revoke') {
      const access =
        refreshTokens.get(call.query.get('token')!) ?? accessTokens.get(call.query.get('token')!);
      if (access) revoke(access.account);
      return access ? { status: 200, json: {} } : oauthError(400, 'invalid_token');
    }
    const access = accessTokens.get(call.headers.authorization?.replace('Bearer ', '') ?? '');
    if (!access) return googleError(401, 'authError', 'Invalid Credentials');
    const has = (scope: string) => access.scopes.includes(SCOPE + scope);
    if (call.path === '/tokeninfo') {
      const email = has('userinfo.email') ? access.account : undefined;
      return { status: 200, json: { email, scope: access.scopes.join(' '), expires_in: 3599 } };
    }
    const api = apis.find(({ paths }) => paths.test(call.path));
    if (!api) return googleError(404, 'notFound');
    if (!api.scopes.some(has)) return googleError(403, 'insufficientPermissions');
    return api.answer({ ...call, account: access.account });
  }

  function takeMishap(call: GoogleCall): Mishap | undefined {
    const scripted = mishaps.find(({ on }) => on.test(`${call.method} ${call.path}`));
    mishaps = mishaps.filter((other) => other !== scripted);
    return scripted?.mishap;
  }

  const server = createServer((request, response) => {
    void buffer(request).then(async (body) => {
      const { pathname: path, searchParams: query } = new URL(request.url!, 'http://localhost');
      const call = { method: request.method!, path, query, headers: request.headers, body };
      if (path === '/o/oauth2/v2/auth') {
        const headers = { 'content-type': 'text/html', 'cross-origin-opener-policy': 'same-origin' };
        return void response.writeHead(200, headers).end(consentPage(call));
      }
      calls.push(call);
      await respond(response, () => answer(call), takeMishap(call));
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;

  return {
    url,
    /** For `useApp` or `appSettings`. */
    settings: {
      GOOGLE_CLIENT_ID: GOOGLE_CLIENT.clientId,
      GOOGLE_CLIENT_SECRET: GOOGLE_CLIENT.clientSecret,
      GOOGLE_API_ROOT: url,
    },
    calls,
    callsTo: (on: RegExp) => calls.filter(({ method, path }) => on.test(`${method} ${path}`)),
    /** Every code and token given out. */
    issued,
    allow,
    revoke,
    isGranted: (account: string) => [...refreshTokens.values()].some((access) => access.account === account),
    expireAccessTokens: () => accessTokens.clear(),
    /** One mishap for each of the next calls whose `METHOD /path` matches. */
    next: (on: RegExp, ...coming: Mishap[]) => void mishaps.push(...coming.map((mishap) => ({ on, mishap }))),
    reset() {
      for (const tokens of [codes, refreshTokens, accessTokens]) tokens.clear();
      for (const api of apis) api.reset();
      calls.length = 0;
      issued.length = 0;
      mishaps = [];
    },
    async close() {
      server.closeAllConnections();
      await once(server.close(), 'close');
    },
  };
}
