import assert from 'node:assert/strict';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { findLookAlikes } from '#server/features/merge/look-alikes.ts';
import { mergeClients } from '#server/features/merge/merge-clients.ts';
import { countDuplicates, listDuplicates } from '#server/features/merge/review-duplicates.ts';
import { erasePerson } from '#server/features/privacy/erase-person.ts';
import { readConfig } from '#server/platform/config.ts';
import { openRuntime } from '#server/platform/runtime.ts';
import { timed } from './measuring.ts';

const CLIENTS = 100_000;

const DATA_DIR = await mkdtemp(join(tmpdir(), 'lakbay-bench-'));
const runtime = await openRuntime({ config: readConfig({ DATA_DIR }), eventHandlers: [] });
const { ctx } = runtime;

async function measure(act: string, work) {
  const { result, ms } = await timed(work);
  console.log(`${act}: ${ms}`);
  return result;
}

try {
  // One client in 200 repeats the one before, and another one in 200 has the same office phone.
  await ctx.db.$executeRaw`
    INSERT INTO "Client" (id, name, email, phone, birthday, "sortName", "searchText", "createdAt")
    SELECT gen_random_uuid(), name, name || '@example.com',
      CASE n % 200 WHEN 7 THEN '+63288550100' ELSE '+63917' || (1000000 + n) END, '1990-05-01', name, '', now()
    FROM generate_series(1, ${CLIENTS}::int) n,
      LATERAL (SELECT regexp_replace(md5((n - (n % 200 = 0)::int)::text), '(.{6})(.{8}).*', '\\1 \\2') AS name) named`;
  await runtime.maintainDatabase();

  console.log(`Duplicates among ${CLIENTS} clients on the embedded database, in milliseconds`);
  const counts = await measure('counts', () => countDuplicates(ctx));
  assert.deepEqual(counts, { certain: CLIENTS / 200, likely: 0, possible: 0 });
  const { items } = await measure('page of certain', () =>
    listDuplicates(ctx, { level: 'certain', limit: 50 }),
  );
  for (const level of ['likely', 'possible'] as const)
    await measure(`page of ${level}`, () => listDuplicates(ctx, { level, limit: 50 }));
  const [keep, merge] = items[0].clients;
  await measure('warning', () => findLookAlikes(ctx, keep));
  await measure('merge', () => mergeClients(ctx, { keepId: keep.id, mergeId: merge.id }));
  await measure('erasure', () => erasePerson(ctx, { type: 'client', id: keep.id }));
} finally {
  await runtime.close();
  await rm(DATA_DIR, { recursive: true });
}
