import { fork } from 'node:child_process';
import { once } from 'node:events';
import Fastify from 'fastify';
import { readConfig } from '#server/platform/config.ts';
import { openDatabase } from '#server/platform/db/open.ts';
import type { Settings } from '#tests/servers/support/command.ts';
import { CAREFULLY, medianOf, readJson } from './caller.ts';

async function serve() {
  const database = await openDatabase(readConfig(process.env), console.error);
  const read = async (sql: string, values?: string[]) => (await database.pool.query(sql, values)).rows[0];
  const server = Fastify().get<{ Params: { id: string } }>('/:id', ({ params }) =>
    read('SELECT * FROM "Client" WHERE id = $1', [params.id]),
  );
  const url = await server.listen({ host: '127.0.0.1', port: 0 });
  const counted = await read(
    'SELECT count(*)::int AS clients, min(id::text) AS "clientId" FROM "Client" WHERE "trashedAt" IS NULL',
  );
  process.send?.({ url, ...counted });
  await once(process, 'disconnect');
  await server.close();
  await database.close();
}

/** In a process of its own, like the app, and before it, since the embedded database serves one process. */
export async function timeBareRoute(database: Settings) {
  const child = fork(import.meta.filename, { execArgv: ['--import=tsx'], env: database });
  const ended = once(child, 'exit');
  const [ready] = await Promise.race([once(child, 'message'), ended]);
  if (!ready?.url) throw new Error('The bare route did not start.');
  const { url, clientId, clients } = ready as { url: string; clientId: string; clients: number };
  try {
    return { clientId, clients, ms: await medianOf(() => readJson(`${url}/${clientId}`), CAREFULLY) };
  } finally {
    child.disconnect();
    await ended;
  }
}

if (process.argv[1] === import.meta.filename) await serve();
