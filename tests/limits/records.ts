import { randomUUID } from 'node:crypto';
import type { TestApp } from '#tests/support/app.ts';

/** Where a word of a procedure or a field is not its table's name. */
const TABLES: Record<string, string[]> = {
  account: ['CashAccount'],
  assignee: ['User'],
  calendar: ['CalendarEvent'],
  change: ['ChangeRequest'],
  entry: ['JournalEntry'],
  item: ['TripItem'],
  keep: ['Client'],
  line: ['SaleLine'],
  loyalty: ['Member'],
  merge: ['Client'],
  owner: ['User'],
  payable: ['SaleLine'],
  template: ['EmailTemplate', 'ContractTemplate'],
};

const wordsOf = (name: string) =>
  name
    .split(/\.|(?=[A-Z])/)
    .map((word) => word.toLowerCase().replace(/ies$/, 'y').replace(/s$/, ''))
    .filter((word) => word !== 'id');

/** Real ids and versions for a procedure's fields, from the tables that their names suggest, a different row each time. */
export async function openRecords(app: TestApp) {
  const columns = await app.db.$queryRaw<{ name: string; versioned: boolean }[]>`
    SELECT table_name::text AS name, bool_or(column_name = 'version') AS versioned FROM information_schema.columns
    WHERE table_schema = 'public' GROUP BY 1 HAVING bool_or(column_name = 'id' AND data_type = 'uuid') ORDER BY 1`;
  const ids = new Map<string, string[]>();
  for (const { name } of columns) {
    const rows = await app.db.$queryRawUnsafe<{ id: string }[]>(`SELECT id FROM "${name}" ORDER BY id`);
    if (rows.length > 0)
      ids.set(
        name,
        rows.map(({ id }) => id),
      );
  }

  function tablesFor(name: string) {
    const words = wordsOf(name);
    const named = [...ids.keys()].filter((table) => wordsOf(table).every((word) => words.includes(word)));
    return [...named, ...words.flatMap((word) => TABLES[word] ?? [])].filter((table) => ids.has(table));
  }

  let turn = 0;
  return {
    idFor: (procedure: string, field: string) => {
      const tables = tablesFor(field).length > 0 ? tablesFor(field) : tablesFor(procedure);
      const rows = ids.get(tables[turn++ % tables.length] ?? '') ?? [randomUUID()];
      return rows[Math.floor(turn / 2) % rows.length]!;
    },

    /** Without its record's version, an edit would stop before its rules. */
    withVersion: async (input: string) => {
      const { id, version } = JSON.parse(input) ?? {};
      const table = columns.find(({ name, versioned }) => versioned && ids.get(name)?.includes(id));
      if (!table || version !== 1) return input;
      const sql = `SELECT version FROM "${table.name}" WHERE id = $1::uuid`;
      const [row] = await app.db.$queryRawUnsafe<{ version: number }[]>(sql, id);
      return JSON.stringify({ ...JSON.parse(input), ...row });
    },
  };
}
