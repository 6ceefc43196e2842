import { randomBytes } from 'node:crypto';
import { later } from '#server/platform/clock.ts';
import type { SignedInContext } from '#server/platform/http/guards.ts';

/** Moves the idle clock to the moment of the person's last activity in the browser, and never backwards. */
export async function touchSession(ctx: SignedInContext, idleMs: number): Promise<void> {
  const lastActiveAt = later(ctx.clock, -idleMs);
  await ctx.db.session.updateMany({
    where: { id: ctx.session.id, lastActiveAt: { lt: lastActiveAt } },
    data: { lastActiveAt },
  });
}

export interface DraftKey {
  /** 256 bits, in hex. The browser holds it only in memory. */
  key: string;
  /** The same key, sealed for this user. The browser stores it beside what it encrypts. */
  wrapped: string;
}

/** The key inside `wrapped` if that was made for this user, and otherwise a new one. */
export function draftKey(ctx: SignedInContext, wrapped: string | undefined): DraftKey {
  const purpose = `drafts of ${ctx.actor.id}`;
  try {
    if (wrapped) return { key: ctx.vault.open(purpose, wrapped), wrapped };
  } catch {
    // It is someone else's, or damaged.
  }
  const key = randomBytes(32).toString('hex');
  return { key, wrapped: ctx.vault.seal(purpose, key) };
}
