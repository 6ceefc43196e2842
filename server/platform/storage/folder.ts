import { mkdir, open, readdir, readFile, rename, rm, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { codeOf } from '../errors.ts';
import { KEY, shelfOf, type Storage } from './storage.ts';

const UNFINISHED = '.part';
const SHELF = /^[\da-f]{2}$/;

function nullIfMissing(error: unknown): null {
  if (codeOf(error) === 'ENOENT') return null;
  throw error;
}

/** A new name survives a power cut only once its folder is flushed too. Windows cannot flush a folder. */
export async function flushFolder(path: string): Promise<void> {
  if (process.platform === 'win32') return;
  const folder = await open(path, 'r');
  await folder.sync().finally(() => folder.close());
}

async function writeFlushed(path: string, bytes: Uint8Array): Promise<void> {
  const file = await open(path, 'w', 0o600);
  try {
    await file.writeFile(bytes);
    await file.sync();
  } finally {
    await file.close();
  }
}

export function folderStorage(root: string): Storage {
  const pathOf = (key: string): string => join(root, shelfOf(key), key);

  return {
    async put(key, bytes) {
      const path = pathOf(key);
      if (await mkdir(dirname(path), { recursive: true, mode: 0o700 })) {
        await flushFolder(root);
        await flushFolder(dirname(root));
      }
      try {
        await writeFlushed(path + UNFINISHED, bytes);
        await rename(path + UNFINISHED, path);
      } catch (error) {
        await rm(path + UNFINISHED, { force: true });
        throw error;
      }
      await flushFolder(dirname(path));
    },

    get: async (key) => readFile(pathOf(key)).catch(nullIfMissing),

    delete: async (key) => rm(pathOf(key), { force: true }),

    async *list() {
      const shelves = (await readdir(root).catch(nullIfMissing)) ?? [];
      for (const shelf of shelves.filter((name) => SHELF.test(name))) {
        const keys = (await readdir(join(root, shelf))).filter((name) => KEY.test(name));
        const batch = [];
        for (const key of keys) {
          const file = await stat(pathOf(key)).catch(nullIfMissing);
          if (file) batch.push({ key, writtenAt: file.mtime });
        }
        yield batch;
      }
    },
  };
}
