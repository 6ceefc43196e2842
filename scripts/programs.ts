import { randomInt } from 'node:crypto';
import { existsSync, statSync } from 'node:fs';
import { createServer } from 'node:net';
import { delimiter, join } from 'node:path';

/** The first of these programs on PATH or, failing that, in one of the other folders. */
export function findProgram(names: string[], otherFolders: string[] = []): string | undefined {
  return [...(process.env.PATH ?? '').split(delimiter).filter(Boolean), ...otherFolders]
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find((path) => existsSync(path) && statSync(path).isFile());
}

function canListenOn(port: number): Promise<boolean> {
  return new Promise((resolve) => {
    const server = createServer().on('error', () => resolve(false));
    server.listen(port, '127.0.0.1', () => server.close(() => resolve(true)));
  });
}

/** Below the ports that the system hands to outgoing connections, one of which could take it before it is used. */
export async function freePort(): Promise<number> {
  for (let tries = 0; tries < 100; tries++) {
    const port = randomInt(11_000, 32_000);
    if (await canListenOn(port)) return port;
  }
  throw new Error('No free port was found on 127.0.0.1.');
}
