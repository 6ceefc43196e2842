import { execFileSync, spawnSync } from 'node:child_process';
import { randomBytes } from 'node:crypto';
import {
  chownSync,
  existsSync,
  mkdtempSync,
  readdirSync,
  realpathSync,
  rmSync,
  writeFileSync,
} from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { Stop } from '../launcher/project.js';
import { findProgram, freePort } from '../programs.ts';
import { runServer, type TemporaryServer } from './temporary.ts';

const DEBIAN_VERSIONS = '/usr/lib/postgresql';

function findPostgres(): string {
  const versions = existsSync(DEBIAN_VERSIONS) ? readdirSync(DEBIAN_VERSIONS) : [];
  const newestFirst = versions.toSorted((a, b) => Number(b) - Number(a));
  const initdb = findProgram(
    ['initdb'],
    newestFirst.map((version) => join(DEBIAN_VERSIONS, version, 'bin')),
  );
  if (!initdb)
    throw new Stop('PostgreSQL was not found: install version 15 or later, or set TEST_DATABASE_URL.');
  return dirname(realpathSync(initdb));
}

/** PostgreSQL refuses to run as root. */
function ordinaryUser(): { uid: number; gid: number } | undefined {
  if (process.getuid?.() !== 0) return undefined;
  const id = (flag: string): number => Number(execFileSync('id', [flag, 'nobody'], { encoding: 'utf8' }));
  return { uid: id('-u'), gid: id('-g') };
}

export async function startPostgres({ durable }: { durable: boolean }): Promise<TemporaryServer> {
  const bin = findPostgres();
  const user = ordinaryUser();
  const password = randomBytes(12).toString('hex');
  const folder = mkdtempSync(join(tmpdir(), 'lakbay-postgres-'));
  writeFileSync(join(folder, 'password'), password);
  if (user) for (const path of [folder, join(folder, 'password')]) chownSync(path, user.uid, user.gid);

  const account = ['--username=lakbay', '--pwfile=password', '--auth=scram-sha-256'];
  // An office's server sorts by language and the embedded database by byte: the tests must pass on both.
  const locale = ['--encoding=UTF8', '--no-locale', '--locale-provider=icu', '--icu-locale=en-US'];
  const made = spawnSync(join(bin, 'initdb'), ['--pgdata=data', '--no-sync', ...account, ...locale], {
    ...user,
    cwd: folder,
    encoding: 'utf8',
  });
  if (made.status !== 0) {
    rmSync(folder, { recursive: true, force: true });
    throw new Stop(`${made.error?.message ?? made.stderr.trim()}\n\ninitdb failed, for the reason above.`);
  }

  const port = await freePort();
  const settings = { port, listen_addresses: '127.0.0.1', unix_socket_directories: '', fsync: durable };
  const server = await runServer({
    program: join(bin, 'postgres'),
    args: ['-D', 'data', ...Object.entries(settings).map(([name, value]) => `--${name}=${value}`)],
    folder,
    user,
    ready: /ready to accept connections/,
    stopSignal: 'SIGQUIT',
  });
  return { url: `postgresql://lakbay:${password}@127.0.0.1:${port}/postgres`, ...server };
}
