import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import {
  bindMigrationAwareSqlAdapterFactory,
  ColumnTypeEnum,
  type SqlDriverAdapter,
} from '@prisma/driver-adapter-utils';
import type { DiffTarget, SchemaEngine } from '@prisma/schema-engine-wasm';
import { root } from '../launcher/project.js';

interface Glue extends WebAssembly.ModuleImports {
  __wbg_set_wasm: (exports: WebAssembly.Exports) => void;
  SchemaEngine: typeof SchemaEngine;
}

const POSTGRES = { provider: 'postgres', adapterName: 'no-database' } as const;

/** The engine wants a connection to learn which SQL to write, but comparing two schemas reads no database. */
function connect(): Promise<SqlDriverAdapter> {
  const refuse = (): Promise<never> => Promise.reject(new Error('Comparing schemas uses no database.'));
  return Promise.resolve({
    ...POSTGRES,
    getConnectionInfo: () => ({ schemaName: 'public', supportsRelationJoins: true }),
    // Its one question is whether the schema exists and which version runs. Ours is the oldest that Lakbay supports.
    queryRaw: () =>
      Promise.resolve({
        columnNames: ['exists', 'version', 'numeric_version'],
        columnTypes: [ColumnTypeEnum.Boolean, ColumnTypeEnum.Text, ColumnTypeEnum.Int32],
        rows: [[true, 'PostgreSQL 15', 150_000]],
      }),
    executeRaw: refuse,
    executeScript: refuse,
    startTransaction: refuse,
    dispose: () => Promise.resolve(),
  });
}

/** Prisma's own migration command needs a downloaded engine; this build of it comes as a package. */
async function startEngine(schema: string): Promise<SchemaEngine> {
  const glue = (await import('@prisma/schema-engine-wasm/schema_engine_bg')) as unknown as Glue;
  const wasm = await readFile(join(root, 'node_modules/@prisma/schema-engine-wasm/schema_engine_bg.wasm'));
  const { instance } = await WebAssembly.instantiate(wasm, { './schema_engine_bg.js': glue });
  glue.__wbg_set_wasm(instance.exports);
  const adapter = bindMigrationAwareSqlAdapterFactory({ ...POSTGRES, connect, connectToShadowDb: connect });
  return glue.SchemaEngine.new({ datamodels: [['schema.prisma', schema]] }, () => {}, adapter);
}

// A second engine in one process panics.
let started: Promise<SchemaEngine> | undefined;

function target(schema: string | null): DiffTarget {
  return schema === null
    ? { tag: 'empty' }
    : { tag: 'schemaDatamodel', files: [{ path: 'schema.prisma', content: schema }] };
}

/** The SQL that takes a database from one schema to the other, or '' when both describe the same database. */
export async function sqlBetween(from: string | null, to: string): Promise<string> {
  const engine = await (started ??= startEngine(to));
  const { exitCode, stdout } = await engine.diff({
    from: target(from),
    to: target(to),
    script: true,
    exitCode: true,
    filters: { externalTables: [], externalEnums: [] },
  });
  return exitCode === 0 ? '' : `${stdout?.trim()}\n`;
}
