import { createTRPCClient, httpLink } from '@trpc/client';
import type { FastifyInstance, InjectOptions } from 'fastify';
import type { AppRouter } from '#server/app.ts';

export type Browser = ReturnType<typeof openBrowser>;
export type Api = Browser['api'];

/** One caller of the real HTTP server, with its own address and cookies. */
export function openBrowser(server: FastifyInstance, address = '127.0.0.1') {
  const cookies: Record<string, string> = {};

  async function request(options: InjectOptions) {
    const response = await server.inject({ remoteAddress: address, cookies: { ...cookies }, ...options });
    for (const { name, value } of response.cookies) {
      if (value) cookies[name] = value;
      else delete cookies[name];
    }
    return response;
  }

  const api = createTRPCClient<AppRouter>({
    links: [
      httpLink({
        url: '/trpc',
        async fetch(url, init) {
          const { method, headers, body } = init as RequestInit;
          const response = await request({ url, method, headers, payload: body } as InjectOptions);
          return new Response(response.body, { status: response.statusCode });
        },
      }),
    ],
  });

  return { api, request, cookies };
}

/** Awaits a call that must be refused, and returns what the caller was told. */
export async function refusal(call: Promise<unknown>) {
  const error = await call.then(
    () => Promise.reject(new Error('The call was expected to be refused, and succeeded.')),
    (refused) => refused,
  );
  if (!error.data) throw error;
  return { ...error.data, message: error.message } as {
    reason: string;
    httpStatus: number;
    message: string;
    fields: Record<string, string>;
    requestId: string;
  };
}
