import { ECDH } from 'node:crypto';
import { networkFailure, retryAfterOf, SEND_TIMEOUT_MS, type SendResult } from './send-result.ts';

/** Google's (Chrome), Mozilla's, Apple's and Microsoft's (Edge). */
const PUSH_ORIGINS =
  /^https:\/\/(fcm\.googleapis\.com|updates\.push\.services\.mozilla\.com|web\.push\.apple\.com|[a-z\d-]+\.notify\.windows\.com)$/;
const KEPT_SECONDS = 24 * 60 * 60;
const AUTH_BYTES = 16;
const POINT_BYTES = 65;
/** With the address, and at four bytes a character, these stay within the 3,993 bytes that every service takes. */
const MAX_CHARACTERS = { title: 120, body: 450 };

export interface VapidKeys {
  publicKey: string;
  privateKey: string;
}

export interface PushSender extends VapidKeys {
  subject: string;
  extraOrigin: string | undefined;
}

export interface Subscription {
  endpoint: string;
  keys: { p256dh: string; auth: string };
}

export interface PushMessage {
  title: string;
  body: string;
  path: string;
  isUrgent: boolean;
}

export async function makeVapidKeys(): Promise<VapidKeys> {
  return (await import('web-push')).generateVAPIDKeys();
}

/** An endpoint is whatever a browser claims, and the server will post to it. */
export function isPushEndpoint(endpoint: string, extraOrigin: string | undefined): boolean {
  if (!URL.canParse(endpoint)) return false;
  const { origin, href } = new URL(endpoint);
  return href.startsWith(`${origin}/`) && (PUSH_ORIGINS.test(origin) || origin === extraOrigin);
}

export function arePushKeys({ p256dh, auth }: Subscription['keys']): boolean {
  const point = Buffer.from(p256dh, 'base64url');
  try {
    ECDH.convertKey(point, 'prime256v1');
    return point.length === POINT_BYTES && Buffer.from(auth, 'base64url').length === AUTH_BYTES;
  } catch {
    return false;
  }
}

const shorten = (text: string, characters: number): string =>
  Array.from(text.replace(/\p{Cc}/gu, ' '))
    .slice(0, characters)
    .join('');

/** The library encrypts and signs. Posting is done here, to tell a refused connection from a lost answer. */
export async function sendByPush(
  { extraOrigin, ...vapidDetails }: PushSender,
  subscription: Subscription,
  { title, body, path, isUrgent }: PushMessage,
  now: Date,
): Promise<SendResult> {
  if (!isPushEndpoint(subscription.endpoint, extraOrigin))
    return { outcome: 'gone', problem: 'That browser’s push service is no longer allowed.' };
  const { generateRequestDetails } = await import('web-push');
  const payload = {
    title: shorten(title, MAX_CHARACTERS.title),
    body: shorten(body, MAX_CHARACTERS.body),
    path,
  };
  const request = generateRequestDetails(subscription, JSON.stringify(payload), {
    vapidDetails,
    TTL: KEPT_SECONDS,
    urgency: isUrgent ? 'high' : 'normal',
  });

  let reply: Response;
  try {
    reply = await fetch(request.endpoint, {
      method: 'POST',
      headers: request.headers,
      body: new Uint8Array(request.body),
      redirect: 'manual',
      signal: AbortSignal.timeout(SEND_TIMEOUT_MS),
    });
    await reply.body?.cancel();
  } catch (error) {
    return networkFailure('The push service', error);
  }

  const { ok, status } = reply;
  if (ok) return { outcome: 'sent' };
  if (status === 404 || status === 410)
    return { outcome: 'gone', problem: 'That browser no longer takes notifications.' };
  const problem = `The push service answered ${status}.`;
  return status === 429 || status >= 500
    ? { outcome: 'deferred', problem, retryAfterSeconds: retryAfterOf(reply, now) }
    : { outcome: 'refused', problem };
}
