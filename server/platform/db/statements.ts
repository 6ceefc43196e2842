import { createHash } from 'node:crypto';

/** Each connection keeps the plans of this many statements at most. */
const MAX_PREPARED = 300;
const MAX_PREPARED_VALUES = 60;

/** Starts a hand-written statement whose best plan is the same whatever its values. */
export const PREPARED_MARK = '/* prepared */';

const WRITES_VALUES = /^INSERT INTO "public"\./;
const FINDS_BY_ID =
  /^(SELECT "t0"\..* \(?"t0"|UPDATE "public"\..* \(?"public"\."\w+")\."id" (= \$\d+|IN \(\$\d+\))/s;

/**
 * Prisma casts text to an enum, which PostgreSQL does again for every row, and cannot match with a partial index.
 * A parameter of the enum's own type is a constant.
 */
export function withEnumConstants(sql: string): string {
  return sql.replace(/CAST\((\$\d+)::text AS ("public"\."\w+")\)/g, 'CAST($1 AS $2)');
}

/** A list or a search is planned afresh each time, since its best plan depends on what is asked for. */
function hasOnePlan(sql: string): boolean {
  if (sql.startsWith(PREPARED_MARK) || WRITES_VALUES.test(sql)) return true;
  return !sql.includes('LIKE ') && FINDS_BY_ID.test(sql);
}

/** Names the statements that are worth preparing. A name comes from the text, so every process agrees on it. */
export function statementNamer(): (query: { sql: string; args: unknown[] }) => string {
  const names = new Map<string, string>();
  // The empty name is PostgreSQL's for a statement that is not kept.
  return ({ sql, args }) => {
    const known = names.get(sql);
    if (known) return known;
    if (names.size >= MAX_PREPARED || args.length > MAX_PREPARED_VALUES || !hasOnePlan(sql)) return '';
    const name = createHash('sha256').update(sql).digest('base64url');
    names.set(sql, name);
    return name;
  };
}
