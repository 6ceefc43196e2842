import { inTransaction, type UserContext } from '#server/platform/context.ts';
import { lockRows } from '#server/platform/db/client.ts';
import { found } from '#server/platform/errors.ts';
import { recordEvent } from '#server/platform/events.ts';
import { guards } from '#server/platform/http/guards.ts';
import { guardedRoute } from '#server/platform/http/routes.ts';
import { storeImage } from '#server/platform/storage/images.ts';
import { sendFile } from '#server/platform/storage/send-file.ts';
import { discardFile, readStoredFile } from '#server/platform/storage/stored-files.ts';
import { AVATAR_UPLOAD_PATH } from '#shared/features/accounts.ts';
import { avatarPath } from '#shared/features/users.ts';
import { byId } from '#shared/fields.ts';
import { MAX_IMAGE_BYTES } from '#shared/files.ts';

export function setAvatar(ctx: UserContext, avatarId: string | null): Promise<void> {
  return inTransaction(ctx, async (ctx) => {
    const { id } = ctx.actor;
    await lockRows(ctx.db, 'User', [id]);
    const before = await ctx.db.user.findUniqueOrThrow({ where: { id } });
    await ctx.db.user.update({ where: { id }, data: { avatarId } });
    if (before.avatarId) await discardFile(ctx, before.avatarId);
    await recordEvent(ctx, 'user.avatar_changed', { id });
  });
}

export const avatarRoutes = [
  guardedRoute(
    guards.signedIn,
    { method: 'POST', url: AVATAR_UPLOAD_PATH, maxBytes: MAX_IMAGE_BYTES },
    (ctx, request) =>
      storeImage(ctx, request.body, async (ctx, file) => {
        await setAvatar(ctx, file.id);
        return { url: avatarPath(file.id) };
      }),
  ),

  guardedRoute(guards.signedIn, { method: 'GET', url: avatarPath(':id') }, async (ctx, request, reply) => {
    const { id } = byId.parse(request.params);
    // No other stored file may be read through this address.
    found(await ctx.db.user.findFirst({ where: { avatarId: id }, select: { id: true } }), 'picture');
    return sendFile(reply, await readStoredFile(ctx, id), { keep: true });
  }),
];
