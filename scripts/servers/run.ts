import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { root } from '../launcher/project.js';
import { startPostgres } from './postgres.ts';
import { startRedis } from './redis.ts';
import type { TemporaryServer } from './temporary.ts';

/**
 * Runs Node once for each list of arguments, with TEST_DATABASE_URL and TEST_REDIS_URL set, until one fails.
 * Whichever of the two the caller has not set names a throw-away server. Returns the exit code.
 */
export async function runWithServers(runs: string[][], options: { durable: boolean }): Promise<number> {
  const env = { ...process.env };
  const servers: TemporaryServer[] = [];
  const keep = (server: TemporaryServer): string => {
    servers.push(server);
    return server.url;
  };
  const interruption = new AbortController();
  for (const signal of ['SIGINT', 'SIGTERM']) process.once(signal, () => interruption.abort());
  try {
    env.TEST_REDIS_URL ||= keep(await startRedis());
    env.TEST_DATABASE_URL ||= keep(await startPostgres(options));
    for (const args of runs) {
      const child = spawn(process.execPath, args, {
        cwd: root,
        env,
        stdio: 'inherit',
        signal: interruption.signal,
      });
      await once(child, 'exit');
      if (child.exitCode !== 0) return child.exitCode ?? 1;
    }
    return 0;
  } catch (error) {
    if (interruption.signal.aborted) return 130;
    throw error;
  } finally {
    await Promise.all(servers.map((server) => server.stop()));
  }
}
