import { randomUUID } from 'node:crypto';
import { cpSync } from 'node:fs';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Client } from 'pg';
import { readConfig } from '#server/platform/config.ts';
import { migrate } from '#server/platform/db/migrate.ts';
import { openDatabase } from '#server/platform/db/open.ts';

const { TEST_DATABASE_URL, TEST_REDIS_URL } = process.env;

/** The settings that name one database: a folder, and a database on the server when the suite runs on one. */
export interface Template {
  DATA_DIR: string;
  DATABASE_URL?: string;
  REDIS_URL?: string;
}

const nameOf = (url: string) => new URL(url).pathname.slice(1);

async function onServer(sql: string) {
  const client = new Client(TEST_DATABASE_URL);
  await client.connect();
  await client.query(sql).finally(() => client.end());
}

/** An empty database, or a copy of `template`. */
export async function makeDatabase(template?: Template): Promise<Template> {
  const DATA_DIR = await mkdtemp(join(tmpdir(), 'lakbay-test-'));
  if (!TEST_DATABASE_URL) {
    if (template) cpSync(template.DATA_DIR, DATA_DIR, { recursive: true });
    return { DATA_DIR };
  }
  const url = new URL(TEST_DATABASE_URL);
  url.pathname = `lakbay_test_${randomUUID().replaceAll('-', '')}`;
  const source = template?.DATABASE_URL ? `TEMPLATE ${nameOf(template.DATABASE_URL)}` : '';
  await onServer(`CREATE DATABASE ${nameOf(url.href)} ${source}`);
  return { DATA_DIR, DATABASE_URL: url.href, REDIS_URL: TEST_REDIS_URL };
}

export async function makeTemplate() {
  const template = await makeDatabase();
  const database = await openDatabase(readConfig({ ...template }), console.error);
  await migrate(database.pool, { withQueue: !template.REDIS_URL });
  await database.close();
  return template;
}

export async function removeDatabase({ DATA_DIR, DATABASE_URL }: Template) {
  if (DATABASE_URL) await onServer(`DROP DATABASE ${nameOf(DATABASE_URL)} WITH (FORCE)`);
  await rm(DATA_DIR, { recursive: true, force: true });
}
