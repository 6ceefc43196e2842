import type { Socket } from 'node:net';
import type { FastifyInstance } from 'fastify';

/** While the server closes, ends each connection that has no request in hand, since any one would hold up the exit. */
export function drainOnClose(server: FastifyInstance): void {
  const sockets = new Set<Socket>();
  server.server.on('connection', (socket: Socket) => {
    sockets.add(socket);
    socket.once('close', () => sockets.delete(socket));
  });

  server.addHook('preClose', async () => {
    if (!server.server.listening) return;
    const timer = setInterval(() => {
      server.server.closeIdleConnections();
      // A browser opens connections ahead of need, and Node does not count one as idle before its first request.
      for (const socket of sockets) if (socket.bytesRead === 0) socket.destroy();
    }, 100);
    server.server.once('close', () => clearInterval(timer));
  });
}
