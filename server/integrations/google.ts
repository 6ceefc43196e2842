import type { AuthPlus, gmail_v1 } from 'googleapis/build/src/apis/gmail/index.js';
import * as z from 'zod';
import { networkFailure, outcomeOfStatus } from './send-result.ts';

type OAuthClient = InstanceType<AuthPlus['OAuth2']>;

export interface GoogleApp {
  clientId: string;
  clientSecret: string;
  redirectUri: string;
  /** One server that stands in for all of Google's. */
  root: string | undefined;
}

/** Spread it into the options of `gmail()` or `calendar()`. */
export interface GoogleAccess {
  auth: OAuthClient;
  rootUrl: string | undefined;
  timeout: number;
  retry: false;
}

export interface Tokens {
  accessToken: string;
  refreshToken: string | undefined;
  scopes: string[];
}

/**
 * - `reconnect`: the grant is dead, and its owner must sign in again.
 * - `blocked`: only an administrator can help.
 * - `deferred`: nothing was done, so try later.
 * - `unknown`: it may have been done.
 * - `refused`: final. `status` tells a 404 from a 409, 410 or 412.
 */
type FailureKind = 'reconnect' | 'blocked' | 'deferred' | 'unknown' | 'refused';

/** Takes the place of the SDK's error, which carries the request with its tokens. */
export class GoogleFailure extends Error {
  override name = 'GoogleFailure';
  readonly kind: FailureKind;
  readonly status: number | undefined;
  readonly retryAfterSeconds: number | undefined;

  constructor(kind: FailureKind, message: string, status?: number, retryAfterSeconds?: number) {
    super(message);
    this.kind = kind;
    this.status = status;
    this.retryAfterSeconds = retryAfterSeconds;
  }
}

const TIMEOUT_MS = 30_000;

const KINDS: Record<string, FailureKind> = {
  invalid_grant: 'reconnect',
  unauthorized_client: 'reconnect',
  insufficientPermissions: 'reconnect',
  rateLimitExceeded: 'deferred',
  userRateLimitExceeded: 'deferred',
  invalid_client: 'blocked',
  deleted_client: 'blocked',
  admin_policy_enforced: 'blocked',
  accessNotConfigured: 'blocked',
  dailyLimitExceeded: 'blocked',
  quotaExceeded: 'blocked',
  domainPolicy: 'blocked',
};

const errorBody = z.union([
  z.object({ error: z.string() }).transform(({ error }) => ({ reason: error, message: error })),
  z
    .object({
      error: z.object({ message: z.string(), errors: z.array(z.object({ reason: z.string() })).optional() }),
    })
    .transform(({ error }) => ({ reason: error.errors?.[0]?.reason ?? '', message: error.message })),
]);

interface SdkError extends Error {
  config: unknown;
  response?: { status: number; data: unknown; headers: Headers };
}

function failureOf(error: SdkError): GoogleFailure {
  if (!error.response) {
    const { outcome, problem } = networkFailure('Google', error);
    return new GoogleFailure(outcome === 'deferred' ? outcome : 'unknown', problem);
  }
  const { status, data, headers } = error.response;
  const { reason, message } = errorBody.safeParse(data).data ?? { reason: '', message: 'no reason given' };
  const kind = KINDS[reason] ?? (status < 400 ? 'unknown' : outcomeOfStatus(status));
  const said = message.replace(/\p{Cc}+/gu, ' ').slice(0, 300);
  const retryAfter = Number(headers.get('retry-after')) || undefined;
  return new GoogleFailure(kind, `Google answered ${status}: ${said}`, status, retryAfter);
}

/** Runs calls of the SDK, and turns their errors into a `GoogleFailure`. */
export async function askGoogle<Answer>(call: () => Promise<Answer>): Promise<Answer> {
  try {
    return await call();
  } catch (error) {
    throw error instanceof Error && 'config' in error ? failureOf(error) : error;
  }
}

// The whole package takes over a second and 150 MB to load.
const loadSdk = (): Promise<typeof import('googleapis/build/src/apis/gmail/index.js')> =>
  import('googleapis/build/src/apis/gmail/index.js');

async function oauthClient({ root, ...app }: Partial<GoogleApp>): Promise<OAuthClient> {
  const { auth } = await loadSdk();
  const client = new auth.OAuth2({
    ...app,
    transporterOptions: { timeout: TIMEOUT_MS },
    endpoints: root
      ? {
          oauth2AuthBaseUrl: `${root}/o/oauth2/v2/auth`,
          oauth2TokenUrl: `${root}/token`,
          oauth2RevokeUrl: `${root}/revoke`,
          tokenInfoUrl: `${root}/tokeninfo`,
        }
      : {},
  });
  // The SDK would post a code again, though it works only once. Our jobs do the retrying.
  client.transporter.interceptors.request.add({
    resolved: (request) => Promise.resolve(Object.assign(request, { retry: false, retryConfig: undefined })),
  });
  return client;
}

export async function consentPage(
  app: GoogleApp,
  ask: { scopes: string[]; state: string; loginHint: string | undefined },
): Promise<{ url: string; verifier: string }> {
  const client = await oauthClient(app);
  const { codeVerifier, codeChallenge } = await client.generateCodeVerifierAsync();
  type Options = NonNullable<Parameters<OAuthClient['generateAuthUrl']>[0]>;
  const url = client.generateAuthUrl({
    scope: ask.scopes,
    state: ask.state,
    access_type: 'offline',
    prompt: 'consent',
    code_challenge: codeChallenge,
    code_challenge_method: 'S256' as Options['code_challenge_method'],
    ...(ask.loginHint && { login_hint: ask.loginHint }),
  });
  return { url, verifier: codeVerifier };
}

function tokensOf({ access_token, refresh_token, scope = '' }: OAuthClient['credentials']): Tokens {
  if (!access_token) throw new GoogleFailure('deferred', 'Google gave no access token.');
  return { accessToken: access_token, refreshToken: refresh_token ?? undefined, scopes: scope.split(' ') };
}

export function exchangeCode(
  app: GoogleApp,
  code: string,
  codeVerifier: string,
): Promise<Tokens & { account: string | undefined }> {
  return askGoogle(async () => {
    const client = await oauthClient(app);
    const tokens = tokensOf((await client.getToken({ code, codeVerifier })).tokens);
    const { email } = await client.getTokenInfo(tokens.accessToken);
    return { ...tokens, account: email?.toLowerCase() };
  });
}

export function refreshAccess(app: GoogleApp, refreshToken: string): Promise<string> {
  return askGoogle(async () => {
    const client = await oauthClient(app);
    client.setCredentials({ refresh_token: refreshToken });
    return tokensOf((await client.refreshAccessToken()).credentials).accessToken;
  });
}

export async function revokeToken(root: string | undefined, token: string): Promise<void> {
  await askGoogle(async () => (await oauthClient({ root })).revokeToken(token));
}

/** It holds no refresh token, so the SDK can never replay a call by itself. */
export async function accessWith(root: string | undefined, accessToken: string): Promise<GoogleAccess> {
  const auth = await oauthClient({ root });
  auth.setCredentials({ access_token: accessToken });
  return { auth, rootUrl: root, timeout: TIMEOUT_MS, retry: false };
}

export async function gmailApi(access: GoogleAccess): Promise<gmail_v1.Resource$Users> {
  return (await loadSdk()).gmail({ version: 'v1', ...access }).users;
}
