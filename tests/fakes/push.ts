import {
  createDecipheriv,
  createECDH,
  createPublicKey,
  type ECDH,
  hkdfSync,
  randomBytes,
  randomUUID,
  verify,
} from 'node:crypto';
import { startService } from './http.ts';

interface Browser {
  ecdh: ECDH;
  auth: Buffer;
  serverKey: string;
  shown: { title: string; body: string; path: string }[];
}

const derive = (secret: Buffer, salt: Buffer, info: Buffer | string, length: number) =>
  Buffer.from(hkdfSync('sha256', secret, salt, info, length));

/** RFC 8291, as a browser does it. */
function decrypt({ ecdh, auth }: Browser, body: Buffer): string {
  const [salt, senderKey, sealed] = [body.subarray(0, 16), body.subarray(21, 86), body.subarray(86)];
  const info = Buffer.concat([Buffer.from('WebPush: info\0'), ecdh.getPublicKey(), senderKey]);
  const secret = derive(ecdh.computeSecret(senderKey), auth, info, 32);
  const decipher = createDecipheriv(
    'aes-128-gcm',
    derive(secret, salt, 'Content-Encoding: aes128gcm\0', 16),
    derive(secret, salt, 'Content-Encoding: nonce\0', 12),
  ).setAuthTag(sealed.subarray(-16));
  const padded = Buffer.concat([decipher.update(sealed.subarray(0, -16)), decipher.final()]);
  return padded.subarray(0, padded.lastIndexOf(2)).toString();
}

function isSignedBy(serverKey: string, authorization = ''): boolean {
  const [, signed = '', signature = '', key] = /^vapid t=(.+)\.([\w-]+), k=(.+)$/.exec(authorization) ?? [];
  const point = Buffer.from(serverKey, 'base64url');
  const [x, y] = [point.subarray(1, 33), point.subarray(33)].map((half) => half.toString('base64url'));
  const publicKey = createPublicKey({ format: 'jwk', key: { kty: 'EC', crv: 'P-256', x, y } });
  return (
    key === serverKey &&
    verify(
      'sha256',
      Buffer.from(signed),
      { key: publicKey, dsaEncoding: 'ieee-p1363' },
      Buffer.from(signature, 'base64url'),
    )
  );
}

/** A push service and its browsers. It checks the sender's signature, and decrypts what each browser would show. */
export async function startPush() {
  const browsers = new Map<string, Browser>();
  const service = await startService(({ path, headers, body }) => {
    const browser = browsers.get(path);
    if (!browser) return { status: 410 };
    if (!headers.ttl || headers['content-encoding'] !== 'aes128gcm') return { status: 400 };
    if (!isSignedBy(browser.serverKey, headers.authorization)) return { status: 403 };
    if (body.length > 4096) return { status: 413 };
    browser.shown.push(JSON.parse(decrypt(browser, body)));
    return { status: 201 };
  });

  return {
    ...service,
    subscribe(serverKey: string) {
      const browser: Browser = {
        ecdh: createECDH('prime256v1'),
        auth: randomBytes(16),
        serverKey,
        shown: [],
      };
      const keys = {
        p256dh: browser.ecdh.generateKeys('base64url'),
        auth: browser.auth.toString('base64url'),
      };
      const path = `/push/${randomUUID()}`;
      browsers.set(path, browser);
      return {
        subscription: { endpoint: service.url + path, keys, label: 'Firefox on Linux' },
        shown: browser.shown,
        unsubscribe: () => browsers.delete(path),
      };
    },
  };
}
