import assert from 'node:assert/strict';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { makeDatabase, removeDatabase } from '#tests/support/databases.ts';
import { measure, type Run } from './speed/measure.ts';
import { type Database, settings } from './speed/settings.ts';
import { tables } from './speed/tables.ts';

const { SPEED_SEEDED_DIR, SPEED_SEEDED_URL, SPEED_DATABASE, SPEED_CLIENTS } = settings;

async function measureAfresh(database: Database, toSeed: number) {
  const plan = { database, toSeed, withStrain: toSeed === Math.max(...SPEED_CLIENTS) };
  if (database === 'embedded') {
    const DATA_DIR = await mkdtemp(join(tmpdir(), 'lakbay-bench-'));
    return measure({ ...plan, place: { DATA_DIR } }).finally(() => rm(DATA_DIR, { recursive: true }));
  }
  assert.ok(process.env.TEST_DATABASE_URL, 'Run this with npm run bench, which starts PostgreSQL.');
  const place = await makeDatabase();
  return measure({ ...plan, place: { ...place } }).finally(() => removeDatabase(place));
}

const runs: Run[] = [];
try {
  if (SPEED_SEEDED_DIR) {
    const place = { DATA_DIR: resolve(SPEED_SEEDED_DIR), DATABASE_URL: SPEED_SEEDED_URL };
    runs.push(
      await measure({ database: SPEED_SEEDED_URL ? 'postgres' : 'embedded', place, withStrain: true }),
    );
  } else {
    assert.ok(
      !SPEED_SEEDED_URL,
      'SPEED_SEEDED_URL needs SPEED_SEEDED_DIR, the DATA_DIR that it was seeded with.',
    );
    for (const database of SPEED_DATABASE)
      for (const clients of SPEED_CLIENTS.toSorted((a, b) => a - b))
        runs.push(await measureAfresh(database, clients));
  }
} finally {
  console.log(`\n${tables(runs)}`);
}
assert.deepEqual(
  [...new Set(runs.flatMap(({ busy }) => busy?.errors ?? []))],
  [],
  'The busy users saw errors.',
);
