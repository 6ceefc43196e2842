import { createCipheriv, createDecipheriv, hkdfSync, randomBytes } from 'node:crypto';

const FORMAT = 'v1';
const CIPHER = 'aes-256-gcm';

/** Encrypts with the installation's one key. A text sealed for one purpose does not open for another. */
export interface Vault {
  /** Tells keys apart, and reveals nothing of them. */
  fingerprint: string;
  seal(purpose: string, text: string): string;
  open(purpose: string, sealed: string): string;
}

export function createVault(secret: string): Vault {
  const derive = (use: string): Buffer => Buffer.from(hkdfSync('sha256', secret, 'lakbay', use, 32));
  const key = derive('encryption');

  return {
    fingerprint: derive('fingerprint').toString('hex'),

    seal(purpose, text) {
      const nonce = randomBytes(12);
      const cipher = createCipheriv(CIPHER, key, nonce).setAAD(Buffer.from(purpose));
      const body = Buffer.concat([cipher.update(text, 'utf8'), cipher.final()]);
      return [FORMAT, ...[nonce, cipher.getAuthTag(), body].map((part) => part.toString('base64url'))].join(
        '.',
      );
    },

    open(purpose, sealed) {
      const [format, ...parts] = sealed.split('.');
      const [nonce, tag, body] = parts.map((part) => Buffer.from(part, 'base64url'));
      if (format !== FORMAT || !nonce || !tag || !body)
        throw new Error('That text was not sealed by Lakbay.');
      const decipher = createDecipheriv(CIPHER, key, nonce, { authTagLength: 16 });
      decipher.setAAD(Buffer.from(purpose)).setAuthTag(tag);
      return Buffer.concat([decipher.update(body), decipher.final()]).toString('utf8');
    },
  };
}
