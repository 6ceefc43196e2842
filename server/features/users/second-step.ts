import { randomInt } from 'node:crypto';
import { Secret, TOTP } from 'otpauth';
import type { Context } from '#server/platform/context.ts';
import { AppError } from '#server/platform/errors.ts';
import type { User } from '#server/platform/generated/client.ts';
import { clearAttempts, countAttempt } from '#server/platform/throttle.ts';
import { sha256 } from '#server/platform/tokens.ts';

const RECOVERY_CODES = 10;
// Nothing that is mistaken for something else on paper. Sixteen of these are 79 bits, too many to find from a hash.
const ALPHABET = 'abcdefghjkmnpqrstuvwxyz23456789';

const sealedFor = (user: User): string => `totp ${user.id}`;
const bare = (code: string): string =>
  code
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\s\p{Pd}]/gu, '');

export function newTotp(
  ctx: Context,
  user: User,
  issuer: string,
): { secret: string; uri: string; sealed: string } {
  // A colon separates the two names in the address.
  const totp = new TOTP({ issuer: issuer.replaceAll(':', ' '), label: user.email });
  const secret = totp.secret.base32;
  return { secret, uri: totp.toString(), sealed: ctx.vault.seal(sealedFor(user), secret) };
}

export function newRecoveryCodes(): { codes: string[]; hashes: string[] } {
  const group = (): string => Array.from({ length: 4 }, () => ALPHABET[randomInt(ALPHABET.length)]).join('');
  const codes = Array.from({ length: RECOVERY_CODES }, () => Array.from({ length: 4 }, group).join('-'));
  return { codes, hashes: codes.map((code) => sha256(bare(code))) };
}

async function spendTotp(ctx: Context, user: User, token: string): Promise<boolean> {
  const { id, totpSecret } = user;
  if (!totpSecret) return false;
  const totp = new TOTP({ secret: Secret.fromBase32(ctx.vault.open(sealedFor(user), totpSecret)) });
  const timestamp = ctx.clock.now().getTime();
  const drift = totp.validate({ token, timestamp, window: 1 });
  if (drift === null) return false;

  const step = totp.counter({ timestamp }) + drift;
  const { count } = await ctx.db.user.updateMany({
    where: { id, totpSecret, totpLastStep: { lt: step } },
    data: { totpLastStep: step },
  });
  return count === 1;
}

async function spendRecoveryCode(ctx: Context, user: User, code: string): Promise<boolean> {
  const hash = sha256(code);
  const count = await ctx.db.$executeRaw`
    UPDATE "User" SET "recoveryCodeHashes" = array_remove("recoveryCodeHashes", ${hash})
    WHERE id = ${user.id}::uuid AND ${hash} = ANY("recoveryCodeHashes")`;
  return count === 1;
}

/** Takes an app's code or a recovery code, once. It is throttled, so call it outside any transaction. */
export async function spendCode(ctx: Context, user: User, typed: string): Promise<'app' | 'recovery'> {
  // Apart from the password's limit, which a password reset lifts.
  const limit = { key: `second step ${user.id}`, attempts: 5, minutes: 15 };
  await countAttempt(ctx, limit);

  const code = bare(typed);
  const isFromApp = /^\d{6}$/.test(code);
  if (!(await (isFromApp ? spendTotp : spendRecoveryCode)(ctx, user, code)))
    throw new AppError('WRONG_CODE', {}, 'code');
  await clearAttempts(ctx, limit);
  return isFromApp ? 'app' : 'recovery';
}
