import { type Context, inTransaction } from '#server/platform/context.ts';
import { AppError, found } from '#server/platform/errors.ts';
import { recordEvent } from '#server/platform/events.ts';
import type { AccountLink } from '#server/platform/generated/client.ts';
import type { Instant } from '#shared/days.ts';
import type { InviteInput, RenewInvitationInput } from '#shared/features/accounts.ts';
import type { Role } from '#shared/permissions.ts';
import { lockLinks, mintLink, reserveLink } from '../users/links.ts';
import { isMailConfigured } from '../mail/mail-account.ts';
import { mailInvitation } from './account-mail.ts';

export interface InvitationView {
  id: string;
  email: string;
  roles: Role[];
  expiresAt: Instant;
  expired: boolean;
}

/** `url` is for the admin to pass on. It is null when the link goes by email. */
type Issued = InvitationView & { url: string | null };

const purpose = 'invitation';

function invitationView(ctx: Context, { id, email, roles, expiresAt }: AccountLink): InvitationView {
  return {
    id,
    email: email ?? '',
    roles,
    expiresAt: expiresAt.toISOString(),
    expired: expiresAt <= ctx.clock.now(),
  };
}

async function findInvitation(ctx: Context, id: string): Promise<InvitationView> {
  await lockLinks(ctx);
  return invitationView(
    ctx,
    found(await ctx.db.accountLink.findUnique({ where: { id, purpose } }), 'invitation'),
  );
}

/** Replaces any earlier invitation to the address, so an email still in the outbox cannot undo a copied link. */
async function issue(ctx: Context, { email, roles }: InviteInput, byEmail: boolean): Promise<Issued> {
  await lockLinks(ctx);
  if (await ctx.db.user.findUnique({ where: { email } })) throw new AppError('EMAIL_TAKEN', {}, 'email');
  await ctx.db.accountLink.deleteMany({ where: { purpose, email } });
  const link = await reserveLink(ctx, { purpose, email, roles: [...new Set(roles)] });
  await recordEvent(ctx, 'invitation.issued', { id: link.id }, { email, roles: link.roles, byEmail });
  if (byEmail) await mailInvitation(ctx, email, link.id);
  return { ...invitationView(ctx, link), url: byEmail ? null : await mintLink(ctx, link.id) };
}

export function invite(ctx: Context, input: InviteInput): Promise<Issued> {
  return inTransaction(ctx, async (ctx) => issue(ctx, input, await isMailConfigured(ctx)));
}

export function renewInvitation(ctx: Context, { id, by }: RenewInvitationInput): Promise<Issued> {
  return inTransaction(ctx, async (ctx) => {
    if (by === 'email' && !(await isMailConfigured(ctx)))
      throw new AppError('NO_ACCOUNT_MAIL', { act: 'copy the link' });
    return issue(ctx, await findInvitation(ctx, id), by === 'email');
  });
}

export function revokeInvitation(ctx: Context, id: string): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    const { email } = await findInvitation(ctx, id);
    await ctx.db.accountLink.delete({ where: { id } });
    await recordEvent(ctx, 'invitation.revoked', { id }, { email });
  });
}

export async function listInvitations(ctx: Context): Promise<{ items: InvitationView[]; canMail: boolean }> {
  const links = await ctx.db.accountLink.findMany({
    where: { purpose },
    orderBy: [{ expiresAt: 'desc' }, { email: 'asc' }],
  });
  return { items: links.map((link) => invitationView(ctx, link)), canMail: await isMailConfigured(ctx) };
}
