import fc from 'fast-check';
import { expect, test } from 'vitest';
import { inTransaction } from '#server/platform/context.ts';
import type { Db } from '#server/platform/db/client.ts';
import { countRows, foldTallies } from '#server/platform/tallies.ts';
import { useApp } from '#tests/support/app.ts';
import { expectTalliesToAgree } from '#tests/support/tallies.ts';

const app = useApp();

const hotness = fc.constantFrom('hot', 'warm', 'cold');
const name = fc.constantFrom('Ana', 'Ben', 'Cora');
const trashedAt = fc.constantFrom(null, new Date('2027-01-01'), new Date('2027-02-01'));
const row = (name: string) => ({ name, sortName: name, searchText: name, createdAt: app.clock.now() });

const change = fc.oneof(
  fc.array(name).map((names) => (db: Db) => db.client.createMany({ data: names.map(row) })),
  fc.tuple(name, fc.record({ hotness, trashedAt, name }, { requiredKeys: [] })).map(
    ([name, data]) =>
      (db: Db) =>
        db.client.updateMany({ where: { name }, data }),
  ),
  hotness.map((hotness) => (db: Db) => db.client.deleteMany({ where: { hotness } })),
  fc.constant(foldTallies),
);

const { filter } = fc.letrec<{ filter: object }>((tie) => ({
  filter: fc.oneof(
    { maxDepth: 2 },
    fc.record({ hotness, trashedAt, ownerId: fc.constant(null) }, { requiredKeys: [] }),
    fc.record({ name: fc.option(name, { nil: undefined }) }),
    fc.record({ NOT: tie('filter') }),
    fc.record({ OR: fc.array(tie('filter'), { maxLength: 2 }) }),
    fc.record({ AND: fc.array(tie('filter'), { maxLength: 2 }) }),
  ),
}));

test('whatever is added, changed, deleted, folded or rolled back, a count is the table’s own', async () => {
  await fc.assert(
    fc.asyncProperty(change, fc.boolean(), filter, async (change, isKept, where) => {
      const outcome = inTransaction(app.ctx, async ({ db }) => {
        await change(db);
        if (!isKept) throw new Error('Rolled back');
      }).catch((error) => error.message);
      expect(await outcome).toBe(isKept ? undefined : 'Rolled back');
      expect(await countRows(app.db, 'Client', where)).toBe(await app.db.client.count({ where }));
    }),
    { numRuns: 150 },
  );
  await expectTalliesToAgree(app.db);
});

test('writers and folds side by side lose nothing, and the hourly upkeep leaves one row for each kind', async () => {
  const { api } = await app.as('admin');
  await Promise.all(
    Array.from({ length: 12 }, async (_, index) => {
      const { id } = await api.clients.create.mutate({ name: `Client ${index}`, hotness: 'hot' });
      await Promise.all([foldTallies(app.db), index < 4 && api.clients.trash.mutate({ id })]);
    }),
  );
  await app.runtime.maintainDatabase();
  await expectTalliesToAgree(app.db);
  expect(await app.db.clientTally.findMany({ select: { tally: true }, orderBy: { tally: 'asc' } })).toEqual([
    { tally: 4 },
    { tally: 8 },
  ]);
  expect((await api.clients.list.query({ limit: 1, hotness: 'hot' })).total).toBe(8);
});

test('only a filter on tallied columns is answered from the tally', async () => {
  await app.db.client.create({ data: row('Ana') });
  await app.db.clientTally.updateMany({ data: { tally: 7 } });
  expect(await countRows(app.db, 'Client', { AND: [{ trashedAt: null }, { name: undefined }] })).toBe(7);
  expect(await countRows(app.db, 'Client', { AND: [{ trashedAt: null }, { NOT: { name: 'Ben' } }] })).toBe(1);
});
