import { createCipheriv, createDecipheriv, hkdfSync, randomBytes } from 'node:crypto';

const FORMAT = 'v1';
const CIPHER = 'aes-256-gcm';
const NONCE_BYTES = 12;
const TAG_BYTES = 16;

type Parts = [nonce: Buffer, tag: Buffer, body: Buffer];

/** Encrypts with the installation's one key. A text sealed for one purpose does not open for another. */
export interface Vault {
  /** Tells keys apart, and reveals nothing of them. */
  fingerprint: string;
  seal(purpose: string, text: string): string;
  open(purpose: string, sealed: string): string;
  sealBytes(purpose: string, bytes: Buffer): Buffer;
  openBytes(purpose: string, sealed: Buffer): Buffer;
}

export function createVault(secret: string): Vault {
  const derive = (use: string): Buffer => Buffer.from(hkdfSync('sha256', secret, 'lakbay', use, 32));
  const key = derive('encryption');

  function encrypt(purpose: string, bytes: Buffer): Parts {
    const nonce = randomBytes(NONCE_BYTES);
    const cipher = createCipheriv(CIPHER, key, nonce).setAAD(Buffer.from(purpose));
    const body = Buffer.concat([cipher.update(bytes), cipher.final()]);
    return [nonce, cipher.getAuthTag(), body];
  }

  function decrypt(purpose: string, [nonce, tag, body]: Parts): Buffer {
    const decipher = createDecipheriv(CIPHER, key, nonce, { authTagLength: TAG_BYTES });
    decipher.setAAD(Buffer.from(purpose)).setAuthTag(tag);
    return Buffer.concat([decipher.update(body), decipher.final()]);
  }

  return {
    fingerprint: derive('fingerprint').toString('hex'),

    seal: (purpose, text) =>
      [FORMAT, ...encrypt(purpose, Buffer.from(text)).map((part) => part.toString('base64url'))].join('.'),

    open(purpose, sealed) {
      const [format, ...parts] = sealed.split('.');
      const [nonce, tag, body] = parts.map((part) => Buffer.from(part, 'base64url'));
      if (format !== FORMAT || !nonce || !tag || !body)
        throw new Error('That text was not sealed by Lakbay.');
      return decrypt(purpose, [nonce, tag, body]).toString('utf8');
    },

    sealBytes: (purpose, bytes) => Buffer.concat([Buffer.from(FORMAT), ...encrypt(purpose, bytes)]),

    openBytes(purpose, sealed) {
      if (sealed.toString('latin1', 0, FORMAT.length) !== FORMAT)
        throw new Error('Those bytes were not sealed by Lakbay.');
      const parts = sealed.subarray(FORMAT.length);
      const bodyAt = NONCE_BYTES + TAG_BYTES;
      return decrypt(purpose, [
        parts.subarray(0, NONCE_BYTES),
        parts.subarray(NONCE_BYTES, bodyAt),
        parts.subarray(bodyAt),
      ]);
    },
  };
}
