import { guardedRoute } from '#server/platform/http/routes.ts';
import { adminOnly } from '#server/platform/trpc.ts';
import { clientDataPath, erasureInput, mayDownloadClientData } from '#shared/features/privacy.ts';
import { byId } from '#shared/fields.ts';
import { downloadClientData } from './download-client-data.ts';
import { erasePerson } from './erase-person.ts';
import { planErasure } from './plan-erasure.ts';

export const privacyRouter = {
  planErasure: adminOnly.input(erasureInput).query(({ ctx, input }) => planErasure(ctx, input)),
  erase: adminOnly.input(erasureInput).mutation(({ ctx, input }) => erasePerson(ctx, input)),
};

export const privacyRoutes = [
  guardedRoute(
    mayDownloadClientData,
    { method: 'GET', url: clientDataPath(':id') },
    async (ctx, request, reply) => {
      const { name, bytes } = await downloadClientData(ctx, byId.parse(request.params).id);
      return reply
        .type('application/zip')
        .header('content-disposition', `attachment; filename="${name}"`)
        .header('cache-control', 'no-store')
        .send(bytes);
    },
  ),
];
