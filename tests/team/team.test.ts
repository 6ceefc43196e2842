import { describe, expect, test } from 'vitest';
import { MINUTE_MS } from '#shared/days.ts';
import { PASSWORD, useApp } from '#tests/support/app.ts';
import { type Api, refusal } from '#tests/support/browser.ts';

const app = useApp();

const add = (api: Api, firstName: string, lastName: string, roles = ['staff']) =>
  api.users.create.mutate({
    firstName,
    lastName,
    roles,
    email: `${firstName.length}@example.com`,
    password: PASSWORD,
  });

const activeAdmins = () => app.db.user.count({ where: { deactivatedAt: null, roles: { has: 'admin' } } });

describe('users', () => {
  test('the list searches without accents, filters, pages, and shows the last sign-in', async () => {
    const { api } = await app.as('admin');
    const nina = await add(api, 'Niña', 'Peña');
    const ben = await add(api, 'Ben', 'Uy', ['accountant', 'staff']);
    await api.users.deactivate.mutate({ id: ben.id });
    app.clock.advance(MINUTE_MS);
    await app.signIn(nina.email);
    const names = async (input) => (await api.users.list.query(input)).items.map(({ name }) => name);

    expect(await names({ search: 'PENA nina' })).toEqual(['Niña Peña']);
    expect(await names({ search: '%' })).toEqual([]);
    expect(await names({ status: 'deactivated' })).toEqual(['Ben Uy']);
    expect(await names({ status: 'active', role: 'staff' })).toEqual(['Niña Peña']);

    const first = await api.users.list.query({ limit: 2 });
    expect(first).toMatchObject({
      total: 3,
      items: [
        { status: 'deactivated', lastSignInAt: null },
        { status: 'active', lastSignInAt: '2027-03-01T02:01:00.000Z' },
      ],
    });
    expect(JSON.stringify(first)).not.toContain('argon2');
    expect(await names({ cursor: first.nextCursor })).toEqual(['Test admin']);
  });

  test('the directory gives anyone the names of active colleagues, and no more', async () => {
    const { api, user: admin } = await app.as('admin');
    const nina = await add(api, 'Niña', 'Peña');
    await api.users.deactivate.mutate({ id: (await add(api, 'Ben', 'Uy')).id });
    const guest = await app.as('guest');

    const editors = [
      { id: nina.id, name: 'Niña Peña' },
      { id: admin.id, name: 'Test admin' },
    ];
    expect(await guest.api.users.directory.query()).toEqual([
      ...editors,
      { id: guest.user.id, name: 'Test guest' },
    ]);
    expect(await guest.api.users.directory.query({ needs: ['crm:edit'] })).toEqual(editors);
    expect(await guest.api.users.directory.query({ search: 'example.com' })).toEqual([]);
  });

  test('a removed role is refused on the very next call, and the change is audited', async () => {
    const admin = await app.as('admin');
    const { api, user } = await app.as('staff', 'accountant');
    expect((await api.invoices.list.query({})).total).toBe(0);

    await admin.api.users.setRoles.mutate({ id: user.id, version: 1, roles: ['staff'] });
    expect((await refusal(api.invoices.list.query({}))).reason).toBe('NOT_ALLOWED');
    expect((await api.clients.list.query({})).total).toBe(0);
    expect(await app.db.event.findMany({ where: { type: 'user.roles_changed' } })).toMatchObject([
      {
        actorId: admin.user.id,
        data: { changes: { roles: { from: ['staff', 'accountant'], to: ['staff'] } } },
      },
    ]);

    const edit = (version, roles) =>
      refusal(admin.api.users.setRoles.mutate({ id: user.id, version, roles }));
    expect((await edit(1, ['guest'])).reason).toBe('STALE_VERSION');
    expect((await edit(2, [])).fields).toEqual({ roles: 'Choose at least one role' });
  });

  test('the last active admin stays', async () => {
    const { api, user } = await app.as('admin');
    await api.users.deactivate.mutate({ id: (await app.as('admin')).user.id });

    const demotion = api.users.setRoles.mutate({ id: user.id, version: 1, roles: ['manager'] });
    expect((await refusal(demotion)).reason).toBe('LAST_ADMIN');
    expect((await refusal(api.users.deactivate.mutate({ id: user.id }))).reason).toBe('LAST_ADMIN');
    expect(await api.users.get.query({ id: user.id })).toMatchObject({ status: 'active', roles: ['admin'] });
  });

  test.each(['demotes', 'deactivates'])(
    'one admin is left when each of two %s the other at once',
    async (act) => {
      const [a, b] = [await app.as('admin'), await app.as('admin')];
      const remove = ({ api }, { user: { id } }) =>
        act === 'demotes'
          ? api.users.setRoles.mutate({ id, version: 1, roles: ['staff'] })
          : api.users.deactivate.mutate({ id });

      const outcomes = await Promise.allSettled([remove(a, b), remove(b, a)]);
      expect(outcomes.map(({ status }) => status).sort()).toEqual(['fulfilled', 'rejected']);
      expect(await activeAdmins()).toBe(1);
    },
  );
});

describe('the permission matrix', () => {
  test('a changed cell applies to the very next call, implies view, and is audited', async () => {
    const [admin, staff, guest] = [await app.as('admin'), await app.as('staff'), await app.as('guest')];
    await staff.api.clients.create.mutate({ name: 'Luz Abad' });
    const { version, roles } = await admin.api.roles.matrix.query();

    await admin.api.roles.saveMatrix.mutate({
      version,
      roles: {
        ...roles,
        staff: roles.staff.filter((each) => each !== 'crm:create'),
        guest: [...roles.guest, 'crm:edit'],
      },
    });
    expect((await refusal(staff.api.clients.create.mutate({ name: 'Ben Uy' }))).reason).toBe('NOT_ALLOWED');
    expect((await guest.api.clients.list.query({})).total).toBe(1);
    expect(
      await app.db.event.findMany({ where: { recordType: 'role' }, orderBy: { id: 'asc' } }),
    ).toMatchObject([
      { actorId: admin.user.id, recordId: 'staff', data: { granted: [], revoked: ['crm:create'] } },
      { actorId: admin.user.id, recordId: 'guest', data: { granted: ['crm:view', 'crm:edit'], revoked: [] } },
    ]);
  });

  test('the second of two editors is told, and changes nothing', async () => {
    const { api } = await app.as('admin');
    const { version, roles } = await api.roles.matrix.query();
    const outcomes = await Promise.allSettled(
      [['costs:view'], ['export:view']].map((guest) =>
        api.roles.saveMatrix.mutate({ version, roles: { ...roles, guest } }),
      ),
    );
    expect(outcomes.find(({ reason }) => reason).reason.data.reason).toBe('STALE_VERSION');
    expect(await api.roles.matrix.query()).toEqual(outcomes.find(({ value }) => value).value);
  });

  test('a cell that means nothing is refused', async () => {
    const { api } = await app.as('admin');
    const { version, roles } = await api.roles.matrix.query();
    for (const change of [{ guest: ['costs:delete'] }, { guest: ['payroll:view'] }, { admin: [] }]) {
      const { reason } = await refusal(
        api.roles.saveMatrix.mutate({ version, roles: { ...roles, ...change } }),
      );
      expect(reason).toBe('INVALID_INPUT');
    }
  });
});

describe('the session in the browser', () => {
  const isSignedIn = async (api: Api) => (await api.auth.me.query()).user !== null;

  test('touches keep a session for as long as the person works, and it ends 30 minutes after they stop', async () => {
    const { api } = await app.as('staff');
    for (let minutes = 0; minutes < 40; minutes += 10) {
      app.clock.advance(10 * MINUTE_MS);
      await api.auth.touch.mutate({ idleMs: MINUTE_MS });
    }
    app.clock.advance(29 * MINUTE_MS - 1);
    await api.auth.draftKey.mutate({});
    expect(await isSignedIn(api)).toBe(true);
    app.clock.advance(1);
    expect((await refusal(api.auth.touch.mutate())).reason).toBe('SIGNED_OUT');
  });

  test('a late touch does not wind the clock back', async () => {
    const { api } = await app.as('staff');
    await api.auth.touch.mutate({ idleMs: 20 * MINUTE_MS });
    app.clock.advance(29 * MINUTE_MS);
    expect(await isSignedIn(api)).toBe(true);
  });

  test('the key to a draft comes back for its author alone', async () => {
    const author = await app.as('staff');
    const { key, wrapped } = await author.api.auth.draftKey.mutate({});
    expect(wrapped).not.toContain(key);

    const again = await app.signIn(author.user.email);
    expect((await again.api.auth.draftKey.mutate({ wrapped })).key).toBe(key);
    expect((await (await app.as('admin')).api.auth.draftKey.mutate({ wrapped })).key).not.toBe(key);
    expect((await again.api.auth.draftKey.mutate({ wrapped: 'damaged' })).key).toMatch(/^[0-9a-f]{64}$/);
  });
});
