import { existsSync, statSync } from 'node:fs';
import { createServer, type AddressInfo } from 'node:net';
import { delimiter, join } from 'node:path';

/** The first of these programs on PATH or, failing that, in one of the other folders. */
export function findProgram(names: string[], otherFolders: string[] = []): string | undefined {
  return [...(process.env.PATH ?? '').split(delimiter).filter(Boolean), ...otherFolders]
    .flatMap((folder) => names.map((name) => join(folder, name)))
    .find((path) => existsSync(path) && statSync(path).isFile());
}

export function freePort(): Promise<number> {
  return new Promise((resolve, reject) => {
    const server = createServer().on('error', reject);
    server.listen(0, '127.0.0.1', () => {
      const { port } = server.address() as AddressInfo;
      server.close(() => resolve(port));
    });
  });
}
