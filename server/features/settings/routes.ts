import { guards } from '#server/platform/http/guards.ts';
import { guardedRoute, publicRoute } from '#server/platform/http/routes.ts';
import { sendFile } from '#server/platform/storage/send-file.ts';
import { countAttempt } from '#server/platform/throttle.ts';
import { LOGO_UPLOAD_PATH, logoPath } from '#shared/features/settings.ts';
import { byId } from '#shared/fields.ts';
import { MAX_IMAGE_BYTES } from '#shared/files.ts';
import { readLogo, uploadLogo } from './logo.ts';

export const settingsRoutes = [
  guardedRoute(
    guards.needs('tools_settings:edit'),
    { method: 'POST', url: LOGO_UPLOAD_PATH, maxBytes: MAX_IMAGE_BYTES },
    (ctx, request) => uploadLogo(ctx, request.body),
  ),

  publicRoute({ method: 'GET', url: logoPath(':id') }, async (ctx, request, reply) => {
    await countAttempt(ctx, { key: `logo address ${ctx.address}`, attempts: 600, minutes: 15 });
    return sendFile(reply, await readLogo(ctx, byId.parse(request.params).id), { keep: true });
  }),
];
