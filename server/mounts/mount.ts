import type { TRPCRouterRecord } from '@trpc/server';
import type { EventHandler } from '#server/platform/events.ts';
import type { Route } from '#server/platform/http/routes.ts';

/** What one area adds to the app. Each public name, such as `invoices`, belongs to one area. */
export interface Mount {
  procedures: TRPCRouterRecord;
  routes: Route[];
  handlers: EventHandler[];
}
