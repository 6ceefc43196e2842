import type { FastifyInstance, FastifyReply, FastifyRequest, RouteOptions } from 'fastify';
import { admit, type Guard, type RequestContext, type SignedInContext } from './guards.ts';

interface Address {
  method: 'GET' | 'POST';
  url: string;
  /** For an upload, which is sent as `application/octet-stream` and arrives as a Buffer in `request.body`. */
  maxBytes?: number;
  /** It takes a body of any type, such as a form that a mail provider posts. */
  anyBody?: boolean;
}

type Handler<C> = (ctx: C, request: FastifyRequest, reply: FastifyReply) => Promise<unknown>;

/** A plain HTTP route, for what JSON cannot carry: uploads and downloads. */
export interface Route extends Address {
  /** Checks the caller before the body is read, and returns the rest of the work. */
  begin(ctx: RequestContext): Promise<(request: FastifyRequest, reply: FastifyReply) => Promise<unknown>>;
}

export function guardedRoute(guard: Guard, address: Address, handler: Handler<SignedInContext>): Route {
  return {
    ...address,
    async begin(ctx) {
      const admitted = await admit(ctx, guard);
      return (request, reply) => handler(admitted, request, reply);
    },
  };
}

export function publicRoute(address: Address, handler: Handler<RequestContext>): Route {
  return { ...address, begin: (ctx) => Promise.resolve((request, reply) => handler(ctx, request, reply)) };
}

export function registerRoutes(
  server: FastifyInstance,
  routes: readonly Route[],
  contextOf: (request: FastifyRequest, reply: FastifyReply) => Promise<RequestContext>,
): void {
  server.addContentTypeParser('application/octet-stream', { parseAs: 'buffer' }, (_, body, done) =>
    done(null, body),
  );

  for (const route of routes) {
    const begun = new WeakMap<FastifyRequest, Awaited<ReturnType<Route['begin']>>>();
    const options: RouteOptions = {
      method: route.method,
      url: route.url,
      bodyLimit: route.maxBytes,
      async onRequest(request, reply) {
        begun.set(request, await route.begin(await contextOf(request, reply)));
      },
      handler: (request, reply) => begun.get(request)?.(request, reply),
    };
    if (route.anyBody) {
      void server.register((scope, _options, registered) => {
        scope.addContentTypeParser('*', { parseAs: 'buffer' }, (_, body, done) => done(null, body));
        scope.route(options);
        registered();
      });
    } else server.route(options);
  }
}
