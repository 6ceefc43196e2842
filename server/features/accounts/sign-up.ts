import { found } from '#server/platform/errors.ts';
import { recordEvent } from '#server/platform/events.ts';
import type { RequestContext } from '#server/platform/http/guards.ts';
import type { SignUpInput } from '#shared/features/accounts.ts';
import { createUser } from '../users/create-user.ts';
import { presentLink, redeemLink } from '../users/links.ts';
import { startSession } from '../users/sessions.ts';

/** Who is invited, or null for a dead link. */
export async function checkInvitation(ctx: RequestContext, token: string): Promise<{ email: string } | null> {
  const link = await presentLink(ctx, 'invitation', token);
  return link?.email ? { email: link.email } : null;
}

export function signUp(ctx: RequestContext, { token, ...account }: SignUpInput): Promise<void> {
  return redeemLink(ctx, 'invitation', token, async (ctx, link) => {
    const email = found(link.email, 'invitation');
    // Whoever was signed in at this browser had no part in it.
    const { id } = await createUser(
      { ...ctx, actor: { ...ctx.actor, id: null } },
      { ...account, email, roles: link.roles },
    );
    await recordEvent(
      { ...ctx, actor: { ...ctx.actor, id } },
      'invitation.accepted',
      { id: link.id },
      { email },
    );
    await startSession(ctx, id);
  });
}
