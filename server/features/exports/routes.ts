import { today } from '#server/platform/clock.ts';
import { guardedRoute } from '#server/platform/http/routes.ts';
import { exportInput, exportPath } from '#shared/features/exports.ts';
import { can } from '#shared/permissions.ts';
import { EXPORTABLES } from './lists.ts';

/** The file is finished before any of it is sent, so a failure is a refusal and never half a download. */
export const exportRoutes = EXPORTABLES.map((list) =>
  guardedRoute(
    (actor) => can(actor, 'export:view') && [list.needs].flat().some((needed) => can(actor, needed)),
    { method: 'POST', url: exportPath(list.name) },
    async (ctx, request, reply) => {
      const input = exportInput.parse(request.body);
      const { contentType, bytes } = await list.write(ctx, input);
      const name = `${list.name}-${today(ctx.clock)}.${input.format}`;
      return reply
        .type(contentType)
        .header('content-disposition', `attachment; filename="${name}"`)
        .header('cache-control', 'no-store')
        .send(bytes);
    },
  ),
);
