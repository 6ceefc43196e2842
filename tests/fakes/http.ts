import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders } from 'node:http';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';

export interface Call {
  path: string;
  headers: IncomingHttpHeaders;
  body: Buffer;
}

export interface Reply {
  status: number;
  json?: unknown;
  text?: string;
  headers?: Record<string, string>;
}

/** A reply in place of the service's own; or the service does its work, and the answer is lost or held back. */
export type Mishap = Reply | 'lose the answer' | { holdUntil: Promise<unknown> };

/** An HTTP service on loopback, whose next calls can be made to go wrong. */
export async function startService(answer: (call: Call) => Reply | Promise<Reply>) {
  const calls: Call[] = [];
  const mishaps: Mishap[] = [];

  async function replyTo(call: Call): Promise<Reply | null> {
    calls.push(call);
    const mishap = mishaps.shift();
    if (typeof mishap === 'object' && 'status' in mishap) return mishap;
    const reply = await answer(call);
    if (mishap === 'lose the answer') return null;
    await mishap?.holdUntil;
    return reply;
  }

  const server = createServer((request, response) => {
    void buffer(request).then(async (body) => {
      const reply = await replyTo({ path: request.url ?? '', headers: request.headers, body });
      if (!reply) return void request.socket.destroy();
      response.writeHead(reply.status, {
        'content-type': 'application/json',
        connection: 'close',
        ...reply.headers,
      });
      response.end(reply.json === undefined ? (reply.text ?? '') : JSON.stringify(reply.json));
    });
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const { port } = server.address() as AddressInfo;
  const close = async () => {
    server.closeAllConnections();
    await once(server.close(), 'close');
  };

  return {
    url: `http://127.0.0.1:${port}`,
    calls,
    /** One for each of the next calls. */
    next: (...coming: Mishap[]) => void mishaps.push(...coming),
    async whileDown(work: () => Promise<unknown>) {
      await close();
      await work().finally(() => once(server.listen(port, '127.0.0.1'), 'listening'));
    },
    reset() {
      calls.length = 0;
      mishaps.length = 0;
    },
    close,
  };
}
