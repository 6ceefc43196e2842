/** Where the bytes of files are kept. Features use `stored-files.ts`, which keeps the database in step. */
export interface Storage {
  /** All or nothing, and durable once it returns. */
  put(key: string, bytes: Uint8Array): Promise<void>;
  get(key: string): Promise<Buffer | null>;
  /** Deleting what is not there is no error. */
  delete(key: string): Promise<void>;
  /** Everything kept, in batches, with what interrupted writes left behind. */
  list(): AsyncIterable<{ key: string; writtenAt: Date }[]>;
}

export const KEY = /^[\da-f-]{36}(\.part)?$/;

/** Each file is kept under the first two characters of its key, so that no folder grows huge. */
export function shelfOf(key: string): string {
  if (!KEY.test(key)) throw new Error('That is not the key of a stored file.');
  return key.slice(0, 2);
}
