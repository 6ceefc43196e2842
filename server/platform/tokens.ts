import { createHash, randomBytes } from 'node:crypto';

/** 256 random bits, safe in a URL or a cookie. */
export function newToken(): string {
  return randomBytes(32).toString('base64url');
}

export function sha256(content: string | Uint8Array): string {
  return createHash('sha256').update(content).digest('hex');
}
