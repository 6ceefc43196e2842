import { escapeLiteral } from 'pg';
import { listTables, quoted, type Sql, type Table } from './catalogue.ts';

const BATCH_BYTES = 512 * 1024;
/** More than the rows that fit on a page, so that a page and a place on it make one number. */
const PLACES = 2048;
const MAX_SPAN = 32 * PLACES;

/** Every table as it was at one moment, however long the reading takes. */
export interface Snapshot {
  tables: Table[];
  /** Batches of lines. Each line is a JSON array of these columns in PostgreSQL's text form. */
  read(table: string, columns: string[]): AsyncGenerator<{ lines: string; count: number }>;
  close(): Promise<void>;
}

/** SQL for the rows that a table had between the places $1 and $2. */
type RowsBetween = (table: string, columns: string) => string;

const SIZES = `
  SELECT relname AS name, (pg_relation_size(oid) / current_setting('block_size')::int)::int AS pages
  FROM pg_class WHERE relnamespace = 'public'::regnamespace AND relkind = 'r'`;
const BETWEEN = 'ctid >= $1::tid AND ctid < $2::tid';
const tidOf = (place: number): string => `(${Math.floor(place / PLACES)},${place % PLACES})`;

/** Walks each table by where its rows lie, which needs neither a key nor a cursor. */
function reader(sql: Sql, sizes: string, rowsBetween: RowsBetween): Snapshot['read'] {
  return async function* (table, columns) {
    const size = await sql.query<{ pages: number }>(`SELECT pages FROM (${sizes}) s WHERE name = $1`, [
      table,
    ]);
    const end = (size.rows[0]?.pages ?? 0) * PLACES;
    const line = `to_json(ARRAY[${columns.map((name) => `t.${quoted(name)}::text`).join(', ')}])::text AS line`;
    const query = `
      SELECT count, octet_length(lines) AS bytes, CASE WHEN count = 1 OR octet_length(lines) <= $3 THEN lines END AS lines
      FROM (SELECT count(*)::int, coalesce(string_agg(line, E'\\n'), '') AS lines FROM (${rowsBetween(table, line)}) r) batch`;

    for (let from = 0, span = PLACES; from < end;) {
      const { rows } = await sql.query<{ count: number; bytes: number; lines: string | null }>(query, [
        tidOf(from),
        tidOf(from + span),
        BATCH_BYTES,
      ]);
      const { count, bytes, lines } = rows[0] ?? { count: 0, bytes: 0, lines: null };
      // A page can point to any amount of text, so a batch that is too large is asked for again in halves.
      if (lines === null) {
        span = Math.ceil(span / 2);
        continue;
      }
      if (count > 0) yield { lines: `${lines}\n`, count };
      from += span;
      if (bytes < BATCH_BYTES / 3) span = Math.min(span * 2, MAX_SPAN);
    }
  };
}

/** Keeps a transaction open on a connection that nobody else uses meanwhile. */
export async function snapshotByTransaction(connection: Sql): Promise<Snapshot> {
  const close = async (): Promise<void> => {
    await connection.query('ROLLBACK');
  };
  try {
    await connection.query(`
      BEGIN ISOLATION LEVEL REPEATABLE READ READ ONLY;
      SET LOCAL idle_in_transaction_session_timeout = 0; SET LOCAL DateStyle = ISO; SET LOCAL extra_float_digits = 3`);
    const tables = await listTables(connection);
    // Keeps a table from being rewritten, which would move its rows. Ordinary writes are not held up.
    await connection.query(`LOCK ${tables.map(({ name }) => quoted(name)).join(', ')} IN ACCESS SHARE MODE`);
    const read = reader(
      connection,
      SIZES,
      (table, line) => `SELECT ${line} FROM ${quoted(table)} t WHERE ${BETWEEN}`,
    );
    return { tables, read, close };
  } catch (error) {
    await close().catch(() => undefined);
    throw error;
  }
}

/** Removes the triggers of `snapshotByTriggers`, which a killed process leaves behind. */
export async function dropSnapshotTriggers(sql: Sql): Promise<void> {
  await sql.query('DROP SCHEMA IF EXISTS backup_snapshot CASCADE');
}

/**
 * For the embedded database, where a long transaction would keep the only connection from everyone. Triggers set aside
 * each row that is changed or deleted from now on. The snapshot is those, and the rows older than this moment.
 */
export async function snapshotByTriggers(pool: Sql): Promise<Snapshot> {
  const close = (): Promise<void> => dropSnapshotTriggers(pool);
  await close();
  const tables = await listTables(pool);
  const triggers = tables.map(
    ({ name }) => `CREATE TRIGGER backup_snapshot AFTER UPDATE OR DELETE ON ${quoted(name)}
      FOR EACH ROW EXECUTE FUNCTION backup_snapshot.set_aside();`,
  );
  // The sizes are of that same moment, since a table may shrink afterwards.
  await pool.query(`
    CREATE SCHEMA backup_snapshot;
    CREATE TABLE backup_snapshot.moment AS SELECT pg_current_xact_id()::xid AS began;
    CREATE UNLOGGED TABLE backup_snapshot.old_row (source text, place tid, content text, PRIMARY KEY (source, place));
    CREATE FUNCTION backup_snapshot.set_aside() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
      INSERT INTO backup_snapshot.old_row SELECT TG_TABLE_NAME, OLD.ctid, OLD::text
      FROM backup_snapshot.moment WHERE age(OLD.xmin) > age(began);
      RETURN NULL;
    END $$;
    ${triggers.join('\n')}
    CREATE TABLE backup_snapshot.size AS ${SIZES}`);

  const read = reader(
    pool,
    'TABLE backup_snapshot.size',
    (table, line) => `
      SELECT ${line} FROM ${quoted(table)} t
      WHERE ${BETWEEN} AND age(xmin) > (SELECT age(began) FROM backup_snapshot.moment)
      UNION ALL
      SELECT ${line} FROM backup_snapshot.old_row o, unnest(ARRAY[o.content::${quoted(table)}]) t
      WHERE o.source = ${escapeLiteral(table)} AND o.place >= $1::tid AND o.place < $2::tid`,
  );
  return { tables, read, close };
}
