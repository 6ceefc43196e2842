import { EventEmitter } from 'node:events';
import type { PgPool, PgPoolClient } from 'bullmq';
import type { Pool } from 'pg';

/**
 * BullMQ keeps a client checked out for LISTEN, which would take the only connection for good. Its clients here
 * borrow that connection a query at a time, and hear its notifications.
 */
export function shareWithQueue(pool: Pool): PgPool {
  const clients = new Set<EventEmitter>();
  pool.on('connect', (connection) =>
    connection.on('notification', (message) => {
      for (const client of clients) client.emit('notification', message);
    }),
  );

  const query: PgPool['query'] = pool.query.bind(pool);

  const connect = (): Promise<PgPoolClient> => {
    const client = new EventEmitter();
    clients.add(client);
    return Promise.resolve(Object.assign(client, { query, release: () => void clients.delete(client) }));
  };

  return Object.assign(new EventEmitter(), { query, connect, end: () => Promise.resolve() });
}
