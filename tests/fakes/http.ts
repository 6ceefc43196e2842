import { once } from 'node:events';
import { createServer, type IncomingHttpHeaders, type ServerResponse } from 'node:http';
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

export async function respond(
  response: ServerResponse,
  answer: () => Reply | Promise<Reply>,
  mishap?: Mishap,
) {
  const isReplaced = typeof mishap === 'object' && 'status' in mishap;
  const reply = isReplaced ? mishap : await answer();
  if (mishap === 'lose the answer') return void response.req.socket.destroy();
  if (!isReplaced) await mishap?.holdUntil;
  response.writeHead(reply.status, {
    'content-type': 'application/json',
    connection: 'close',
    ...reply.headers,
  });
  response.end(reply.json === undefined ? (reply.text ?? '') : JSON.stringify(reply.json));
}

/** An HTTP service on loopback, whose next calls can be made to go wrong. */
export async function startService(answer: (call: Call) => Reply | Promise<Reply>) {
  const calls: Call[] = [];
  const mishaps: Mishap[] = [];

  const server = createServer((request, response) => {
    void buffer(request).then(async (body) => {
      const call = { path: request.url ?? '', headers: request.headers, body };
      calls.push(call);
      await respond(response, () => answer(call), mishaps.shift());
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
