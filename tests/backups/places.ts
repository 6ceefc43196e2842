import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { eventHandlers, httpApp } from '#server/app.ts';
import { type Config, readConfig } from '#server/platform/config.ts';
import { openDatabase } from '#server/platform/db/open.ts';
import { createHttpServer } from '#server/platform/http/server.ts';
import { openRuntime } from '#server/platform/runtime.ts';
import { openStorage } from '#server/platform/storage/open-storage.ts';
import { sha256 } from '#server/platform/tokens.ts';
import { PASSWORD } from '#tests/support/app.ts';
import { openBrowser } from '#tests/support/browser.ts';
import { makeDatabase, removeDatabase, type Template } from '#tests/support/databases.ts';
import { KEY } from './agency.ts';

export type Query = (sql: string) => Promise<any[]>;

export async function scratchFile(name = 'lakbay.tar.gz') {
  const folder = await mkdtemp(join(tmpdir(), 'lakbay-test-'));
  onTestFinished(() => rm(folder, { recursive: true, force: true }));
  return join(folder, name);
}

/** A database and a data folder that last for this test, and have the tests' key. */
export async function newPlace(template?: Template) {
  const database = await makeDatabase(template);
  onTestFinished(() => removeDatabase(database));
  return readConfig({ ...database, SECRET_KEY: KEY });
}

export async function inDatabase<Result>(config: Config, work: (query: Query, pool) => Promise<Result>) {
  const database = await openDatabase(config, console.error);
  const query: Query = async (sql) => (await database.pool.query(sql)).rows;
  return work(query, database.pool).finally(() => database.close());
}

/** The app on a place, until this test ends. */
export async function startOn(config: Config, now: string, WEB_DIR: string) {
  const clock = { now: () => new Date(now) };
  const runtime = await openRuntime({ config: { ...config, WEB_DIR }, eventHandlers, clock });
  const server = await createHttpServer(runtime.ctx, httpApp);
  onTestFinished(async () => {
    await server.close();
    await runtime.close();
  });
  return {
    ctx: runtime.ctx,
    visitor: () => openBrowser(server),
    async signIn(email: string) {
      const browser = openBrowser(server);
      await browser.api.auth.signIn.mutate({ email, password: PASSWORD });
      return browser;
    },
  };
}

/** Every row of every table, read with none of the backup's own code. */
export async function rowsByTable(query: Query) {
  const tables = await query(
    `SELECT tablename::text FROM pg_tables WHERE schemaname = 'public' AND tablename <> '_prisma_migrations'`,
  );
  const rows: Record<string, string[]> = {};
  for (const { tablename } of tables)
    rows[tablename] = (await query(`SELECT t::text AS row FROM "${tablename}" t`))
      .map(({ row }) => String(row))
      .sort();
  return rows;
}

/** Indexes, constraints and triggers, with their state. */
export async function schemaOf(query: Query) {
  const parts = await query(`
    SELECT indexdef AS part FROM pg_indexes WHERE schemaname = 'public'
    UNION ALL SELECT concat_ws(' ', conrelid::regclass, conname, pg_get_constraintdef(oid)) FROM pg_constraint
      WHERE connamespace = 'public'::regnamespace
    UNION ALL SELECT concat_ws(' ', pg_get_triggerdef(oid), tgenabled) FROM pg_trigger WHERE NOT tgisinternal`);
  return parts.map(({ part }) => String(part)).sort();
}

export async function filesOf(config: Config) {
  const storage = await openStorage(config);
  const files: Record<string, string> = {};
  for await (const batch of storage.list())
    for (const { key } of batch) files[key] = sha256(await storage.get(key));
  return files;
}

/** Leaves out what a restore changes on purpose. */
export function carriedOver(rows: Record<string, string[]>) {
  const { Session: _, WorkerHeartbeat: __, Installation: ___, ...others } = rows;
  return { ...others, Setting: rows.Setting.filter((row) => !/^\((outgoing-pause|backup-)/.test(row)) };
}
