import type { Context } from '#server/platform/context.ts';
import { folded, idAt, insert, plan } from './sql.ts';

const WRITTEN_AT_ONCE = 16;

/** A short text file for one booking in thirty. */
export function documents(): string[] {
  const bytes = `convert_to(words, 'UTF8')`;
  return [
    ...plan(
      'documents',
      `SELECT ${idAt('document', 'at')} AS id, ${idAt('file', 'at')} AS file, at, id AS sale, client, owner,
        place || ' voucher' AS title, lower(number) || '.txt' AS "fileName",
        'Voucher for ' || name || ', ' || nights || ' nights in ' || place || '.' AS words
      FROM sales WHERE n % 50 = 1`,
    ),
    insert(
      'StoredFile',
      {
        id: 'file',
        contentType: `'application/octet-stream'`,
        size: `length(${bytes})`,
        sha256: `encode(sha256(${bytes}), 'hex')`,
        createdAt: 'at',
      },
      'documents',
    ),
    insert(
      'Document',
      {
        id: 'id',
        clientId: 'client',
        bookingId: 'sale',
        fileId: 'file',
        fileName: '"fileName"',
        title: 'title',
        type: `'voucher'`,
        status: `'received'`,
        format: `'text'`,
        reading: `'whole'`,
        sortName: folded('title'),
        searchText: folded('title', '"fileName"'),
        content: folded('words'),
        createdAt: 'at',
      },
      'documents ORDER BY at',
    ),
  ];
}

/** If the seed then fails, the daily run deletes these, as it does any bytes that no row names. */
export async function writeDocumentFiles({ db, storage }: Context): Promise<void> {
  const files = await db.$queryRaw<{ file: string; words: string }[]>`SELECT file, words FROM documents`;
  while (files.length > 0) {
    const batch = files.splice(0, WRITTEN_AT_ONCE);
    await Promise.all(batch.map(({ file, words }) => storage.put(file, Buffer.from(words))));
  }
}
