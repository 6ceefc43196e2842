import { randomBytes } from 'node:crypto';
import compress from '@fastify/compress';
import cookie from '@fastify/cookie';
import type { AnyTRPCRouter, TRPCError } from '@trpc/server';
import { fastifyTRPCPlugin } from '@trpc/server/adapters/fastify';
import { TRPC_ERROR_CODES_BY_KEY } from '@trpc/server/rpc';
import fastify, { type FastifyInstance, type FastifyReply, type FastifyRequest } from 'fastify';
import { CALL_KEY_HEADER } from '#shared/call-key.ts';
import { type Context, VISITOR } from '../context.ts';
import { AppError, codeOf } from '../errors.ts';
import { drainOnClose } from './drain.ts';
import { asRefusal, describeFailure, MAX_BATCH_CALLS } from './failure.ts';
import { type RequestContext, type Session, shownModeOf } from './guards.ts';
import { refuseForgedRequest } from './origin.ts';
import { registerPages, registerSecurityHeaders, usesHttps } from './pages.ts';
import { measureRequests } from './request-metrics.ts';
import { publicRoute, registerRoutes, type Route } from './routes.ts';
import { sendWhole } from './whole-answer.ts';

const SESSION_COOKIE = 'lakbay_session';
const MEGABYTE = 1024 * 1024;

export interface HttpApp {
  router: AnyTRPCRouter;
  routes: readonly Route[];
  findSession(ctx: Context, token: string): Promise<Session | null>;
}

const health = publicRoute({ method: 'GET', url: '/healthz' }, async (ctx, _request, reply) => {
  try {
    await ctx.db.$queryRaw`SELECT 1`;
    return { ok: true };
  } catch {
    return reply.code(503).send({ ok: false });
  }
});

/** A route's pattern or a procedure's name. The address itself may hold a token or what someone searched for. */
function loggedName(request: FastifyRequest): string {
  const { url = 'page' } = request.routeOptions;
  return url.startsWith('/trpc') ? (request.url.split('?')[0] ?? url).slice(0, 200) : url;
}

/** What a request is counted under. Only the app's own names count, so a made-up address adds no row. */
function areaFinder({ router, routes }: HttpApp): (name: string) => string | undefined {
  const areas = new Map(routes.map(({ url }) => [url, url]));
  for (const path of Object.keys(router._def.procedures as object))
    areas.set(`/trpc/${path}`, path.split('.')[0] ?? path);
  // A batch counts as its first call.
  return (name) => areas.get(name.split(',')[0] ?? name);
}

function sizeInWords(bytes: number): string {
  return bytes < MEGABYTE ? `${Math.round(bytes / 1024)} KB` : `${Math.round(bytes / MEGABYTE)} MB`;
}

function usualHeaders(request: FastifyRequest): Record<string, string> {
  return {
    'x-request-id': request.id,
    'cache-control': 'no-store',
    'x-robots-tag': 'noindex',
    'x-content-type-options': 'nosniff',
    'permissions-policy': 'camera=(self), geolocation=(), microphone=(), payment=(), usb=()',
  };
}

export async function createHttpServer(base: Context, app: HttpApp): Promise<FastifyInstance> {
  const { config, log } = base;

  function logFault(error: unknown, request: FastifyRequest): void {
    if (asRefusal(error)) return;
    const cause = error instanceof Error && error.name === 'TRPCError' ? error.cause : error;
    log.error({ requestId: request.id, route: loggedName(request), error: cause }, 'A request failed');
  }

  function sendFailure(thrown: unknown, request: FastifyRequest, reply: FastifyReply): void {
    const error =
      codeOf(thrown) === 'FST_ERR_CTP_BODY_TOO_LARGE'
        ? new AppError('TOO_LARGE', { limit: sizeInWords(request.routeOptions.bodyLimit) })
        : thrown;
    logFault(error, request);
    const failure = describeFailure(error, request.id);
    const code = TRPC_ERROR_CODES_BY_KEY[failure.data.code];
    void reply.code(failure.data.httpStatus).send({ error: { ...failure, code } });
  }

  async function contextOf(request: FastifyRequest, reply: FastifyReply): Promise<RequestContext> {
    const token = request.cookies[SESSION_COOKIE];
    const session = token ? await app.findSession(base, token) : null;
    const attributes = { path: '/', httpOnly: true, sameSite: 'lax', secure: usesHttps(config) } as const;
    return {
      ...base,
      actor: session?.actor ?? VISITOR,
      session,
      shownMode: shownModeOf(request),
      callKey: request.headers[CALL_KEY_HEADER]?.toString(),
      requestId: request.id,
      address: request.ip,
      userAgent: request.headers['user-agent']?.slice(0, 300) ?? '',
      setSessionCookie(next) {
        if (next) reply.setCookie(SESSION_COOKIE, next, attributes);
        else reply.clearCookie(SESSION_COOKIE, attributes);
      },
    };
  }

  const server = fastify({
    bodyLimit: MEGABYTE,
    // The time to receive a request: enough for the largest upload from a slow phone.
    requestTimeout: 15 * 60_000,
    trustProxy: config.TRUST_PROXY ?? false,
    genReqId: () => randomBytes(6).toString('hex'),
    // A batch names all its procedures in one path segment.
    routerOptions: { maxParamLength: 2000 },
    // These come before any hook has run.
    frameworkErrors: (error, request, reply: FastifyReply) =>
      sendFailure(error, request, reply.headers(usualHeaders(request))),
  });
  server.setErrorHandler(sendFailure);
  drainOnClose(server);

  await server.register(cookie);
  await registerSecurityHeaders(server, config);
  server.addHook('onSend', sendWhole);
  await server.register(compress, { encodings: ['gzip'], threshold: 4096, globalDecompression: false });

  server.addHook('onRequest', async (request, reply) => {
    reply.headers(usualHeaders(request));
    refuseForgedRequest(request, config);
  });
  const count = measureRequests(server, base);
  const areaOf = areaFinder(app);
  server.addHook('onResponse', async (request, reply) => {
    const { id: requestId, method } = request;
    const { statusCode: status, elapsedTime } = reply;
    const route = loggedName(request);
    const area = areaOf(route);
    if (area) count(area, status, elapsedTime);
    log.info({ requestId, method, route, status, ms: Math.round(elapsedTime) }, 'Answered');
  });

  await server.register(fastifyTRPCPlugin, {
    prefix: '/trpc',
    trpcOptions: {
      router: app.router,
      maxBatchSize: MAX_BATCH_CALLS,
      createContext: ({ req, res }: { req: FastifyRequest; res: FastifyReply }) => contextOf(req, res),
      onError: ({ error, req }: { error: TRPCError; req: FastifyRequest }) => logFault(error, req),
    },
  });
  registerRoutes(server, [health, ...app.routes], contextOf);
  await registerPages(server, config);
  return server;
}
