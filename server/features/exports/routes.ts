import { today } from '#server/platform/clock.ts';
import { guardedRoute, type Route } from '#server/platform/http/routes.ts';
import { exportInput, exportPath } from '#shared/features/exports.ts';
import { type Access, can } from '#shared/permissions.ts';
import type { Exportable } from './exportable.ts';
import { EXPORTABLES } from './lists.ts';

/** The file is finished before any of it is sent, so a failure is a refusal and never half a download. */
export function exportRoute(list: Exportable, alsoRequires: (actor: Access) => boolean = () => true): Route {
  return guardedRoute(
    (actor) =>
      can(actor, 'export:view') &&
      [list.needs].flat().some((needed) => can(actor, needed)) &&
      alsoRequires(actor),
    { method: 'POST', url: exportPath(list.name) },
    async (ctx, request, reply) => {
      const input = exportInput.parse(request.body);
      const { fileName = list.name, contentType, bytes } = await list.write(ctx, input);
      const name = `${fileName}-${today(ctx.clock)}.${input.format}`;
      return reply
        .type(contentType)
        .header('content-disposition', `attachment; filename="${name}"`)
        .header('cache-control', 'no-store')
        .send(bytes);
    },
  );
}

export const exportRoutes = EXPORTABLES.map((list) => exportRoute(list));
