import type { FastifyRequest } from 'fastify';
import type { Config } from '../config.ts';
import { AppError } from '../errors.ts';

function isOurs(origin: string, request: FastifyRequest, config: Config): boolean {
  if (!URL.canParse(origin)) return false;
  const { host } = new URL(origin);
  // At the public name the scheme counts too: anyone on the network can serve a page at its http:// twin.
  const isPublicName = config.PUBLIC_URL?.startsWith('https:') && host === new URL(config.PUBLIC_URL).host;
  return origin === config.PUBLIC_URL || (!isPublicName && host === request.host);
}

/** Another site can make a browser send our cookie, but cannot hide its own origin or choose JSON unasked. */
export function refuseForgedRequest(request: FastifyRequest, config: Config): void {
  if (request.method === 'GET' || request.method === 'HEAD') return;

  const { origin, 'content-type': contentType = '' } = request.headers;
  if (origin !== undefined && !isOurs(origin, request, config)) throw new AppError('FOREIGN_ORIGIN');
  if (request.routeOptions.url?.startsWith('/trpc') && !/^application\/json\s*(;|$)/i.test(contentType)) {
    throw new AppError('NOT_JSON');
  }
}
