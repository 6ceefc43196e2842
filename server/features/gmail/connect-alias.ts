import { accessWith, askGoogle } from '#server/integrations/google.ts';
import { sendAsAddresses } from '#server/integrations/google-mail.ts';
import { later } from '#server/platform/clock.ts';
import { enqueue, inTransaction } from '#server/platform/context.ts';
import type { SignedInContext } from '#server/platform/http/guards.ts';
import { HOUR_MS } from '#shared/days.ts';
import { oauthError, type OAuthResult } from '#shared/features/google.ts';
import { beginSignIn, type FinishMail, type SignInStart } from '../google/connect.ts';
import { releaseHeldEmails } from '../mail/deliver-email.ts';
import { disconnectUnused, GMAIL_SENDER, lockAliases, requireOwnAlias } from './aliases.ts';
import { syncJob } from './sync-job.ts';

const FIRST_SYNC_DAYS = 30;

export async function beginAliasSignIn(ctx: SignedInContext, id: string): Promise<SignInStart> {
  const { address } = await requireOwnAlias(ctx, id);
  const grant = await ctx.db.gmailAlias.findUnique({ where: { id } }).grant();
  return beginSignIn(ctx, 'mail', { aliasId: id, loginHint: grant?.account ?? address });
}

export const finishAliasSignIn: FinishMail = async (ctx, consent) => {
  const { userId, aliasId, account, accessToken } = consent;
  const allowed = await askGoogle(async () =>
    sendAsAddresses(await accessWith(ctx.config.GOOGLE_API_ROOT, accessToken)),
  );

  return inTransaction(ctx, async (ctx): Promise<OAuthResult> => {
    await lockAliases(ctx);
    const alias = aliasId && (await ctx.db.gmailAlias.findFirst({ where: { id: aliasId, userId } }));
    if (!alias) return oauthError('missing_alias_id');
    const { id, address, name } = alias;
    // Gmail would quietly send from the account's own address instead.
    if (!allowed.includes(address)) {
      const message = `${account} cannot send as ${address}. Choose another account, or add the address in Gmail under “Send mail as”.`;
      return { type: 'oauth_error', error: 'wrong_account', message };
    }

    const { id: grantId } = await consent.saveGrant(ctx);
    await ctx.db.gmailAlias.update({ where: { id }, data: { grantId } });
    await disconnectUnused(ctx, userId);
    const sender = { name, userId, senderKind: GMAIL_SENDER };
    await ctx.db.mailAlias.upsert({ where: { address }, create: { address, ...sender }, update: sender });
    const due = { dueAt: ctx.clock.now(), failures: 0, problem: null };
    await ctx.db.gmailSync.upsert({
      where: { grantId },
      create: { grantId, since: later(ctx.clock, -FIRST_SYNC_DAYS * 24 * HOUR_MS), ...due },
      update: due,
    });
    enqueue(ctx, syncJob, { grantId });
    for (const sharing of await ctx.db.gmailAlias.findMany({ where: { grantId } }))
      await releaseHeldEmails(ctx, sharing.address);
    return { type: 'oauth_success', message: 'Gmail connected successfully' };
  });
};
