import type { FastifyReply, FastifyRequest } from 'fastify';

/**
 * An `onSend` hook. tRPC gives even its shortest answer as a stream, which would be compressed whatever its size and
 * sent in pieces.
 */
export async function sendWhole(_: FastifyRequest, reply: FastifyReply, payload: unknown): Promise<unknown> {
  if (!(payload instanceof Response)) return payload;
  void reply.code(payload.status).headers(Object.fromEntries(payload.headers));
  return Buffer.from(await payload.arrayBuffer());
}
