import { expect, test } from 'vitest';
import { statementNamer, withEnumConstants } from '#server/platform/db/statements.ts';
import { useApp } from '#tests/support/app.ts';

const app = useApp();

const FROM = 'SELECT "t0"."id" FROM "public"."Client" AS "t0" WHERE';

test('only a statement with one best plan is prepared, and no more than a connection should keep', () => {
  const namer = statementNamer();
  const name = (sql: string, values = 1) => namer({ sql, args: Array.from({ length: values }) });
  const byId = `${FROM} ("t0"."trashedAt" IS NULL AND "t0"."id" = $1)`;
  expect(name(byId)).toHaveLength(43);
  expect(name(byId)).toBe(statementNamer()({ sql: byId, args: [] }));
  expect(name(`${FROM} "t0"."ownerId" = $1`)).toBe('');
  expect(name(`${FROM} ("t0"."id" IN ($1) OR "t0"."searchText"::text LIKE $2)`)).toBe('');
  expect(name('INSERT INTO "public"."Client" VALUES ($1)', 1000)).toBe('');

  const names = Array.from({ length: 400 }, (_, at) => name(`${byId} LIMIT ${at}`));
  expect(new Set(names.filter(Boolean)).size).toBe(299);
  expect(name(byId)).not.toBe('');
});

test('an enum parameter becomes a constant, and an array of them is left alone', () => {
  expect(withEnumConstants('CAST($12::text AS "public"."Tier")')).toBe('CAST($12 AS "public"."Tier")');
  const array = 'CAST($1::text[] AS "public"."Role"[])';
  expect(withEnumConstants(array)).toBe(array);
});

test('a prepared statement still runs after a failed query has cost the pool its connection', async () => {
  const { api } = await app.as('admin');
  const { id } = await api.clients.create.mutate({ name: 'Ana' });
  for (let round = 0; round < 2; round++) {
    expect(await api.clients.get.query({ id })).toMatchObject({ name: 'Ana' });
    await expect(app.db.$queryRaw`SELECT 1 / 0`).rejects.toThrow('division by zero');
  }
});
