import type { Context } from '#server/platform/context.ts';
import type { Likeness } from '#shared/features/imports.ts';
import type { Named } from './reading/read-file.ts';
import type { Shown } from './row-view.ts';

export interface Match<Earlier> {
  likeness: Likeness;
  /** A stored record, or else an earlier row of the file. */
  storedId?: string;
  earlier?: Earlier;
}

export interface Judged<Item> {
  item: Item;
  /** Kept with the row, by a kind that never imports the same row twice. */
  hash?: string;
  match: Match<Item> | null;
  skip: boolean;
}

/** How one kind of record is matched, stored and taken out again. Its `Reader` is the other half. */
export interface Store<Item extends Named = Named> {
  /** The column of `ImportRow` that names what a row became. */
  column: 'clientId' | 'recordId';
  /** Compares a batch with what is stored and with the rows before it. `seen` remembers rows that are not stored yet. */
  match<Row extends Item>(ctx: Context, rows: Row[], seen: Map<string, Row>): Promise<Judged<Row>[]>;
  add(ctx: Context, importId: string, items: (Item & { id: string; row: number })[]): Promise<void>;
  /** Puts them in the trash, and returns those that it kept because they have been worked on. */
  remove(ctx: Context, importId: string, ids: string[]): Promise<string[]>;
  /** For the preview, which only the person who brought the file can see. */
  show(item: Item): Shown;
  showStored(ctx: Context, ids: string[]): Promise<[id: string, Shown][]>;
}
