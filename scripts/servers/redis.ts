import { mkdtempSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Stop } from '../launcher/project.js';
import { findProgram, freePort } from '../programs.ts';
import { runServer, type TemporaryServer } from './temporary.ts';

export async function startRedis(): Promise<TemporaryServer> {
  const program = findProgram(['redis-server']);
  if (!program) throw new Stop('Redis was not found: install redis-server, or set TEST_REDIS_URL.');
  const port = await freePort();
  const server = await runServer({
    program,
    args: ['--bind', '127.0.0.1', '--port', String(port), '--save', ''],
    folder: mkdtempSync(join(tmpdir(), 'lakbay-redis-')),
    ready: /Ready to accept connections/,
    stopSignal: 'SIGTERM',
  });
  return { url: `redis://127.0.0.1:${port}`, ...server };
}
