import type { Context } from '#server/platform/context.ts';
import type { Db } from '#server/platform/db/client.ts';

export type Noun = readonly [one: string, many: string];

/** Some of a client's records, counted for the admin who is about to erase them. */
export interface Tally {
  noun: Noun;
  count(db: Db, clientId: string): Promise<number>;
}

export interface OwnedFile {
  /** Of the stored file. */
  id: string;
  /** What it is called in the download. */
  name: string;
  /** It outlasts an erasure, as a signed contract must. */
  kept?: boolean;
  /** It is one colleague's alone, and so stays out of the download. */
  isPrivate?: boolean;
}

/** What becomes of the rows that name a client in one column. */
export interface ClientRelation {
  /** `move` points the column at the kept client. */
  merge: 'move' | ((ctx: Context, from: string, to: string) => Promise<unknown>);
  /** Rows go out whole, but for the columns that `privacy/readable.ts` drops. */
  download:
    { section: string; read(ctx: Context, clientId: string): Promise<object[]> } | { leftOut: string };
  erase:
    | { run(db: Db, clientId: string): Promise<unknown>; goes?: Tally; stays?: Tally & { holding: string } }
    | { untouched: string };
  /** They go into the download, and an erasure deletes those that are not kept. */
  files?(db: Db, clientId: string): Promise<OwnedFile[]>;
}
