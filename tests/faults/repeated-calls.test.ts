import { expect, test } from 'vitest';
import { pruneRecentCalls } from '#server/platform/http/repeated-calls.ts';
import { CALL_KEY_HEADER } from '#shared/call-key.ts';
import { MINUTE_MS } from '#shared/days.ts';
import { useApp } from '#tests/support/app.ts';
import type { Browser } from '#tests/support/browser.ts';

const app = useApp();

async function create({ request }: Browser, key: string, payload: object = { name: 'Luz Abad' }) {
  const headers = { [CALL_KEY_HEADER]: key };
  const { result, error } = (
    await request({ method: 'POST', url: '/trpc/clients.create', headers, payload })
  ).json();
  return result?.data.id ?? error.data.reason;
}

test('a change sent again under its key, even while the first is under way, is made once', async () => {
  const agent = await app.as('staff');
  const ids = [...(await Promise.all([create(agent, 'a'), create(agent, 'a')])), await create(agent, 'a')];
  const [{ id }, ...others] = await app.db.client.findMany();
  expect([ids, others]).toEqual([[id, id, id], []]);
});

test('another key, input or session is another change, and so is the same one after half an hour', async () => {
  const [agent, colleague] = [await app.as('staff'), await app.as('staff')];
  await create(agent, 'a');
  await create(agent, 'b');
  await create(agent, 'a', { name: 'Ben Abad' });
  await create(colleague, 'a');
  await app.travelTo(new Date(app.clock.now().getTime() + 30 * MINUTE_MS).toISOString());
  await create(agent, 'a');
  expect(await app.db.client.count()).toBe(5);
});

test('a refusal is not remembered, and a remembered answer is not given to one who has lost the right', async () => {
  const [admin, { user: owner }] = [await app.as('admin'), await app.as('staff')];
  const input = { name: 'Luz Abad', ownerId: owner.id };
  await app.db.user.update({ where: { id: owner.id }, data: { deactivatedAt: app.clock.now() } });
  expect(await create(admin, 'a', input)).toBe('INVALID_INPUT');
  await app.db.user.update({ where: { id: owner.id }, data: { deactivatedAt: null } });
  expect(await create(admin, 'a', input)).toBe((await app.db.client.findFirstOrThrow()).id);

  await app.db.session.deleteMany();
  expect(await create(admin, 'a', input)).toBe('SIGNED_OUT');
});

test('a change made in test mode does not stand in for the real one', async () => {
  const { api, request } = await app.as('admin');
  const payload = { name: 'Kyoto', startDate: '2027-04-01', endDate: '2027-04-05' };
  for (const on of [true, false]) {
    await api.testMode.set.mutate({ on });
    await request({
      method: 'POST',
      url: '/trpc/trips.create',
      headers: { [CALL_KEY_HEADER]: 'a' },
      payload,
    });
  }
  expect([await app.db.trip.count(), await app.db.trip.count({ where: { testUserId: null } })]).toEqual([
    2, 1,
  ]);
});

test('a call whose process died before it answered is never made again unasked', async () => {
  const agent = await app.as('staff');
  await create(agent, 'a');
  await app.db.recentCall.updateMany({ data: { sealedAnswer: null } });
  app.clock.advance(MINUTE_MS);
  expect([await create(agent, 'a'), await app.db.client.count()]).toEqual(['MAY_BE_SAVED', 1]);
});

test('a kept answer cannot be read with the installation’s key alone, and is pruned after half an hour', async () => {
  const { api, request } = await app.as('admin');
  const { id: clientId } = await api.clients.create.mutate({ name: 'Luz Abad' });
  const { id } = await api.travellers.create.mutate({
    clientId,
    name: 'Luz Abad',
    passportNumber: 'P1234567A',
  });
  const url = '/trpc/travellers.revealPassport';
  const reveal = async () =>
    (await request({ method: 'POST', url, headers: { [CALL_KEY_HEADER]: 'a' }, payload: { id } })).body;
  const answer = await reveal();
  expect([answer, await reveal()]).toEqual([expect.stringContaining('P1234567A'), answer]);

  const sealed = Buffer.from((await app.db.recentCall.findFirstOrThrow()).sealedAnswer);
  expect([sealed, app.ctx.vault.openBytes('answer', sealed)].join(' ')).not.toContain('P1234567A');
  const left = [];
  for (const minutes of [29, 1]) {
    app.clock.advance(minutes * MINUTE_MS);
    await pruneRecentCalls(app.ctx);
    left.push(await app.db.recentCall.count());
  }
  expect(left).toEqual([1, 0]);
});
