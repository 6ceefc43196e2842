import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { useApp } from '#tests/support/app.ts';
import { refusal } from '#tests/support/browser.ts';
import { makeClient } from '#tests/support/sales.ts';

const app = useApp();

test('a saved list is its owner’s alone to see, rename and delete', async () => {
  const { clientLists: own } = (await app.as('bookkeeper')).api;
  const { clientLists: other } = (await app.as('admin')).api;
  const filter = { list: 'hot', tag: 'Japan', owner: 'me', search: 'peña', sort: 'health', order: 'asc' };
  const { id } = await own.save.mutate({ name: 'Japan', filter });

  expect(await other.saved.query()).toEqual([]);
  expect(await refusal(other.rename.mutate({ id, name: 'Mine' }))).toMatchObject({ reason: 'NOT_FOUND' });
  expect(await refusal(other.delete.mutate({ id }))).toMatchObject({ reason: 'NOT_FOUND' });
  await other.save.mutate({ name: 'Japan', filter: {} });

  await own.rename.mutate({ id, name: 'JAPAN' });
  expect(await own.saved.query()).toEqual([{ id, name: 'JAPAN', filter }]);
  expect(await refusal(own.save.mutate({ name: 'japan', filter }))).toMatchObject({
    reason: 'LIST_NAME_TAKEN',
  });
  await own.delete.mutate({ id });
  expect(await own.saved.query()).toEqual([]);
});

test('the 51st saved list is refused', async () => {
  const { api } = await app.as('staff');
  const save = (number) => api.clientLists.save.mutate({ name: `List ${number}`, filter: {} });
  for (let number = 1; number <= 50; number++) await save(number);
  expect(await refusal(save(51))).toMatchObject({ reason: 'TOO_MANY_LISTS' });
});

test('tags are added and removed whatever their case, and only a real change is an edit', async () => {
  const { api, user } = await app.as('staff');
  const plain = await makeClient(api, 'Abad');
  const tagged = await api.clients.create.mutate({ name: 'Bautista', tags: ['suki', 'Golf'] });
  const ids = [plain.id, tagged.id];
  const rows = async () => (await api.clients.list.query()).items.map(({ tags, version }) => [tags, version]);

  expect(await api.clientLists.tag.mutate({ ids, tags: ['Suki'], change: 'add' })).toEqual({
    changed: [{ id: plain.id, before: [] }],
  });
  expect(await rows()).toEqual([
    [['Suki'], 2],
    [['suki', 'Golf'], 1],
  ]);
  expect(await app.db.event.findMany({ where: { type: 'client.updated' } })).toMatchObject([
    { clientId: plain.id, actorId: user.id, data: { changes: { tags: { from: [], to: ['Suki'] } } } },
  ]);

  await api.clientLists.tag.mutate({ ids, tags: ['SUKI'], change: 'remove' });
  await api.clientLists.tag.mutate({ ids, tags: ['"a", {b}\\'], change: 'add' });
  expect(await rows()).toEqual([
    [['"a", {b}\\'], 4],
    [['Golf', '"a", {b}\\'], 3],
  ]);
});

test('one client with no room for a tag is named, and nobody is changed', async () => {
  const { api } = await app.as('staff');
  const plain = await makeClient(api);
  const full = await api.clients.create.mutate({
    name: 'Puno',
    tags: Array.from({ length: 20 }, (_, n) => `t${n}`),
  });
  expect(
    await refusal(api.clientLists.tag.mutate({ ids: [plain.id, full.id], tags: ['Suki'], change: 'add' })),
  ).toMatchObject({
    fields: { tags: expect.stringContaining('Puno would have more than 20 tags') },
  });
  expect(await api.clients.get.query({ id: plain.id })).toMatchObject({ tags: [] });
});

test('clients go to an active colleague or to nobody, and those in the trash stay as they are', async () => {
  const { api, user } = await app.as('staff');
  const { user: colleague } = await app.as('staff');
  const { id } = await makeClient(api);
  const trashed = await makeClient(api);
  await app.db.client.update({ where: { id: trashed.id }, data: { trashedAt: app.clock.now() } });
  const assign = (ownerId) =>
    api.clientLists.assign.mutate({ ids: [id, id, trashed.id, randomUUID()], ownerId });

  expect(await assign(colleague.id)).toEqual({ changed: [{ id, before: user.id }] });
  expect(await assign(null)).toEqual({ changed: [{ id, before: colleague.id }] });
  await app.db.user.update({ where: { id: colleague.id }, data: { deactivatedAt: app.clock.now() } });
  expect(await refusal(assign(colleague.id))).toMatchObject({
    fields: { ownerId: 'Choose an active colleague' },
  });
  expect(await api.clients.get.query({ id })).toMatchObject({ owner: null, version: 3 });
});

test('1,000 clients are rated in one call, each with its event, and 1,001 are refused', async () => {
  const { api } = await app.as('staff');
  const rows = await app.db.$queryRaw`
    INSERT INTO "Client" (id, name, "sortName", "searchText", "createdAt")
    SELECT gen_random_uuid(), n, n, '', now() FROM generate_series(1, 1001) n RETURNING id`;
  const ids = rows.map(({ id }) => id);

  expect(await refusal(api.clientLists.rate.mutate({ ids, hotness: 'hot' }))).toMatchObject({
    fields: { ids: 'Change at most 1,000 clients at a time' },
  });
  await api.clientLists.rate.mutate({ ids: ids.slice(1), hotness: 'hot' });
  expect(await api.clientLists.counts.query()).toMatchObject({ hot: 1000, warm: 1 });
  expect(await app.db.event.count({ where: { type: 'client.updated', pending: false } })).toBe(1000);
});
