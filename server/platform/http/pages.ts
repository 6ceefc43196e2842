import { readFile } from 'node:fs/promises';
import { join, sep } from 'node:path';
import helmet from '@fastify/helmet';
import staticFiles from '@fastify/static';
import type { FastifyInstance } from 'fastify';
import type { Config } from '../config.ts';
import { AppError } from '../errors.ts';

const SELF = "'self'";
const NONE = "'none'";
const NOT_PAGES = /^\/(trpc|assets|files|pdf)\//;

export function usesHttps(config: Config): boolean {
  return config.PUBLIC_URL?.startsWith('https:') ?? false;
}

export async function registerSecurityHeaders(server: FastifyInstance, config: Config): Promise<void> {
  await server.register(helmet, {
    // Emotion's style tags carry the nonce that the page is given.
    enableCSPNonces: true,
    contentSecurityPolicy: {
      useDefaults: false,
      directives: {
        'default-src': [NONE],
        'script-src': [SELF],
        'style-src': [SELF],
        'img-src': [SELF, 'data:', 'blob:'],
        'font-src': [SELF],
        'connect-src': [SELF],
        // For an email's body, which is served under a stricter policy of its own.
        'frame-src': [SELF],
        'manifest-src': [SELF],
        'form-action': [SELF],
        'base-uri': [NONE],
        'object-src': [NONE],
        'frame-ancestors': [NONE],
      },
    },
    xFrameOptions: { action: 'deny' },
    strictTransportSecurity: usesHttps(config) && { includeSubDomains: false },
  });
}

/** Serves the built front end. Every address that is not a file or a route gets the one page, which routes itself. */
export async function registerPages(server: FastifyInstance, config: Config): Promise<void> {
  await server.register(staticFiles, {
    root: config.WEB_DIR,
    suppressWarning: true,
    index: false,
    dotfiles: 'ignore',
    allowedPath: (path) => !path.endsWith('/') && !path.endsWith('.html'),
    cacheControl: false,
    setHeaders(reply, path) {
      // Their names change with their content.
      const isFingerprinted = path.includes(`${sep}assets${sep}`);
      reply.header('cache-control', isFingerprinted ? 'public, max-age=31536000, immutable' : 'no-cache');
    },
  });

  server.setNotFoundHandler(async (request, reply) => {
    if (!['GET', 'HEAD'].includes(request.method) || NOT_PAGES.test(request.url)) {
      throw new AppError('NOT_FOUND', { record: 'address' });
    }
    const page = await readFile(join(config.WEB_DIR, 'index.html'), 'utf8');
    return reply
      .type('text/html; charset=utf-8')
      .send(page.replaceAll('__CSP_NONCE__', reply.cspNonce.style));
  });
}
