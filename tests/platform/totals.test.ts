import { expect, test } from 'vitest';
import { useApp } from '#tests/support/app.ts';
import { APRIL } from '#tests/trips/sample-trip.ts';

const app = useApp();

test('a total leaves out exactly what the trash hides, and a task that is hidden twice only once', async () => {
  const { api } = await app.as('admin');
  const made = [];
  for (const name of ['Ana', 'Ben', 'Cora', 'Dan', 'Eva']) {
    const { id: clientId } = await api.clients.create.mutate({ name });
    const { id: tripId } = await api.trips.create.mutate({ ...APRIL, clientId });
    await api.tasks.create.mutate({ title: 'Call', clientId, dueDate: '2020-01-01' });
    await api.tasks.create.mutate({ title: 'Pack', clientId, tripId });
    await api.enquiries.create.mutate({ clientId, destination: 'Cebu' });
    await api.loyalty.enrol.mutate({ clientId });
    const now = app.ctx.clock.now();
    const mail = { subject: 'Hello', body: '', searchText: 'hello', sendAt: now, createdAt: now };
    await app.ctx.db.email.create({ data: { ...mail, clientId, audience: 'staff', status: 'received' } });
    made.push({ clientId, tripId });
  }
  await api.tasks.create.mutate({ title: 'Nobody’s' });
  const [ana, ben, cora] = made;
  for (const { tripId } of [ana, cora]) await api.trips.trash.mutate({ id: tripId });
  for (const { clientId } of [ana, ben]) await api.clients.trash.mutate({ id: clientId });

  const lists = [
    [6, (input) => api.tasks.list.query(input)],
    [2, (input) => api.trips.list.query(input)],
    [3, (input) => api.enquiries.list.query(input)],
    [3, (input) => api.loyalty.members.query(input)],
    [3, (input) => api.emails.folder.query({ ...input, folder: 'inbox' })],
  ] as const;
  for (const [shown, list] of lists) {
    expect((await list({})).items).toHaveLength(shown);
    const first = await list({ limit: 1 });
    const second = await list({ limit: 1, cursor: first.nextCursor });
    expect([first.total, second.total]).toEqual([shown, shown]);
  }
  expect(await api.tasks.counts.query({})).toMatchObject({ pending: 6, overdue: 3, upcoming: 3 });
});

test('a short answer is sent as it is, and a long one compressed', async () => {
  const { api, request } = await app.as('admin');
  const encoding = async () =>
    (await request({ url: '/trpc/clients.list?input={}', headers: { 'accept-encoding': 'gzip' } })).headers[
      'content-encoding'
    ];
  expect(await encoding()).toBeUndefined();
  for (let count = 0; count < 10; count++) await api.clients.create.mutate({ name: `Client ${count}` });
  expect(await encoding()).toBe('gzip');
});
