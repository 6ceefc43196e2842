import { createHash, type Hash } from 'node:crypto';
import * as z from 'zod';
import type { Entry } from './tar.ts';

/** Raised when an older release could no longer read an archive's layout. Every release reads all earlier ones. */
export const FORMAT = 1;

export const MANIFEST = 'lakbay.json';
export const SUMMARY = 'summary.json';
export const TABLE_PATH = /^tables\/(\w+)\/\d+\.jsonl$/;
export const FILE_PATH = /^files\/([\da-f]{2})\/(\1[\da-f]{6}(?:-[\da-f]{4}){3}-[\da-f]{12})$/;

/** The first entry. */
export const manifestSchema = z.object({
  format: z.int(),
  release: z.string(),
  madeAt: z.iso.datetime(),
  keyFingerprint: z.string(),
  migrations: z.array(z.string()),
  /** Each table's columns, in the order of its lines. */
  tables: z.record(z.string(), z.array(z.string())),
  sequences: z.record(z.string(), z.string().regex(/^\d+$/)),
});
export type Manifest = z.output<typeof manifestSchema>;

/** The last entry. */
export const summarySchema = z.object({
  rows: z.record(z.string(), z.int()),
  files: z.int(),
  /** Files that a record names, but that were already missing or damaged in the storage. */
  lostFiles: z.int(),
  sha256: z.string(),
});
export type Summary = z.output<typeof summarySchema>;

export const newChecksum = (): Hash => createHash('sha256');

export function addToChecksum(checksum: Hash, { name, bytes }: Entry): void {
  checksum.update(`${name}\n${bytes.length}\n`).update(bytes);
}
