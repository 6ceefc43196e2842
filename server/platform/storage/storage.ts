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
