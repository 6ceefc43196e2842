import * as z from 'zod';
import { today } from '#server/platform/clock.ts';
import { guards } from '#server/platform/http/guards.ts';
import { guardedRoute, publicRoute, type Route } from '#server/platform/http/routes.ts';
import { sendCalendar } from '#server/platform/ical.ts';
import { needs, signedIn } from '#server/platform/trpc.ts';
import { calendarFilePath, MAX_CALENDAR_BYTES } from '#shared/features/calendar-files.ts';
import { exportCalendar } from './export-calendar.ts';
import { createFeed, feedPath, feedStatus, readFeed, revokeFeed } from './feed.ts';
import { importCalendar } from './import-calendar.ts';

export const calendarFeedRouter = {
  status: signedIn.query(({ ctx }) => feedStatus(ctx)),
  create: needs('operations:view').mutation(({ ctx }) => createFeed(ctx)),
  revoke: signedIn.mutation(({ ctx }) => revokeFeed(ctx)),
};

const importQuery = z.object({ private: z.enum(['true', 'false']).optional() });
const feedParams = z.object({ token: z.string() });

function importRoute(step: 'preview' | 'import'): Route {
  const address = { method: 'POST', url: calendarFilePath[step], maxBytes: MAX_CALENDAR_BYTES } as const;
  return guardedRoute(guards.needs('operations:create'), address, (ctx, { body, query }) =>
    importCalendar(ctx, Buffer.isBuffer(body) ? body : Buffer.alloc(0), {
      preview: step === 'preview',
      keepPrivate: importQuery.parse(query).private === 'true',
    }),
  );
}

export const calendarFileRoutes: Route[] = [
  importRoute('preview'),
  importRoute('import'),
  guardedRoute(
    guards.needs('operations:view'),
    { method: 'POST', url: calendarFilePath.export },
    async (ctx, _, reply) => sendCalendar(reply, await exportCalendar(ctx), `calendar-${today(ctx.clock)}`),
  ),
  publicRoute({ method: 'GET', url: feedPath(':token') }, async (ctx, { params }, reply) =>
    sendCalendar(reply, await readFeed(ctx, feedParams.parse(params).token), 'lakbay'),
  ),
];
