import { fold } from '#shared/text.ts';
import type { TestApp } from '#tests/support/app.ts';

const SEALED = /^v1\.[\w-]{16}\.[\w-]{22}\.[\w-]*$/;
const PURPOSES = ['passport', 'import file', 'rejected rows'];

function opened(app: TestApp, text: string) {
  if (!SEALED.test(text)) return text;
  for (const purpose of PURPOSES) {
    try {
      const plain = app.ctx.vault.open(purpose, text);
      return `${plain} ${Buffer.from(plain, 'latin1').toString()}`;
    } catch {
      // Sealed for another purpose.
    }
  }
  throw new Error('A sealed value could not be opened: add its purpose to PURPOSES.');
}

const bare = (text: string) => fold(text).replace(/[^a-z\d]/g, '');

/**
 * Every `Table.column` that holds any of the words, and `files` if a stored file does. It reads every text, list and JSON
 * column that the database has, opens what is sealed, and ignores case, accents, spaces and punctuation.
 */
export async function placesHolding(app: TestApp, ...words: string[]) {
  const holds = (text: string) => words.some((word) => bare(text).includes(bare(word)));
  const columns = await app.db.$queryRaw`
    SELECT table_name::text AS "table", column_name::text AS "column" FROM information_schema.columns
    WHERE table_schema = 'public' AND data_type IN ('text', 'character varying', 'json', 'jsonb', 'ARRAY', 'bytea')`;

  const places = new Set<string>();
  for (const { table, column } of columns) {
    const rows = await app.db.$queryRawUnsafe(`SELECT "${column}"::text AS text FROM "${table}"`);
    if (rows.some(({ text }) => text && holds(opened(app, text)))) places.add(`${table}.${column}`);
  }
  for await (const batch of app.ctx.storage.list()) {
    for (const { key } of batch) if (holds(String(await app.ctx.storage.get(key)))) places.add('files');
  }
  return [...places].sort();
}
