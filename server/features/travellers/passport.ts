import type { Context } from '#server/platform/context.ts';
import { addDays, type Day, startOfMonth } from '#shared/days.ts';

const PURPOSE = 'passport';
const CHARACTERS_SHOWN = 3;
const WARNING_MONTHS = 9;

export function sealPassport(ctx: Context, number: string): string {
  return ctx.vault.seal(PURPOSE, number);
}

/** Whoever hands the result to a person checks `passports:view` and records an event. */
export function openPassport(ctx: Context, sealed: string): string {
  return ctx.vault.open(PURPOSE, sealed);
}

/** The end of the number, which tells an old passport from its renewal. */
export function maskPassport(ctx: Context, sealed: string): string {
  return `••••••${openPassport(ctx, sealed).slice(-CHARACTERS_SHOWN)}`;
}

export type PassportState = 'valid' | 'expiring' | 'expired';

export function passportState(expiry: Day, today: Day): PassportState {
  if (expiry < today) return 'expired';
  const sameDate = addDays(startOfMonth(today, WARNING_MONTHS), Number(today.slice(-2)) - 1);
  return expiry <= sameDate && expiry < startOfMonth(today, WARNING_MONTHS + 1) ? 'expiring' : 'valid';
}
