import { hash, verify } from '@node-rs/argon2';
import { newToken } from '#server/platform/tokens.ts';

// The library's default algorithm is argon2id; these are OWASP's minimum costs for it.
const COST = { memoryCost: 19_456, timeCost: 2, parallelism: 1 };

/** The hash of a made-up colleague, whom no password signs in. */
export const NO_PASSWORD = '';

let decoyHash: Promise<string> | undefined;

/** Normalised, so that a password with ñ matches however the keyboard composed it. */
export function hashPassword(password: string): Promise<string> {
  return hash(password.normalize('NFKC'), COST);
}

/** With no hash it fails after the same work, so that timing does not tell which addresses have an account. */
export async function passwordMatches(passwordHash: string | undefined, password: string): Promise<boolean> {
  decoyHash ??= hashPassword(newToken());
  return verify(passwordHash || (await decoyHash), password.normalize('NFKC'));
}
