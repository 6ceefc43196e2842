import assert from 'node:assert/strict';
import { setTimeout } from 'node:timers/promises';
import { messageOf } from '#server/platform/errors.ts';
import { writeTable } from '#server/platform/tables/write-table.ts';
import { IMPORT_UPLOAD_PATH } from '#shared/features/imports.ts';
import { addressBook } from '#tests/imports/address-book.ts';
import { type Api, type Session, signInAsNew } from '#tests/servers/support/api.ts';
import { cookieHeader, timed } from '../measuring.ts';
import { type Caller, callerFor, millisecondsOf, percentile, readJson } from './caller.ts';
import { createClient, paymentRecorder, QUERIES } from './calls.ts';

const IMPORTED_ROWS = 5000;
const BUSY_USERS = 50;
const PAUSE_MS = 500;
const PATIENCE_MS = 300_000;

async function until(what: string, isDone: () => Promise<boolean>) {
  for (const deadline = Date.now() + PATIENCE_MS; !(await isDone()); await setTimeout(250))
    assert.ok(Date.now() < deadline, `Gave up waiting for ${what}.`);
}

export async function untilIdle(api: Api) {
  await until('the worker to finish', async () => {
    const { backlog, schedules, failures } = await api.jobs.overview.query();
    assert.deepEqual(failures, []);
    const haveRun = schedules.every(({ lastRun }) => lastRun?.status === 'succeeded');
    return haveRun && backlog === 0 && !(await api.backups.list.query()).isUnderWay;
  });
}

export function backgroundWork(url: string, session: Session): Record<string, () => Promise<void>> {
  const { api } = session;
  const lastDailyRun = async () =>
    (await api.jobs.overview.query()).schedules.find(({ name }) => name === 'daily')?.lastRun;
  return {
    async 'the daily run'() {
      const before = await lastDailyRun();
      await api.jobs.run.mutate({ name: 'daily' });
      await until('the daily run', async () => {
        const run = await lastDailyRun();
        assert.notEqual(run?.status, 'failed');
        return run?.startedAt !== before?.startedAt && run?.status === 'succeeded';
      });
    },
    async 'a backup'() {
      // The daily run ends by asking for one.
      if (!(await api.backups.list.query()).isUnderWay) await api.backups.make.mutate();
      await until('the backup', async () => !(await api.backups.list.query()).isUnderWay);
      assert.equal((await api.backups.list.query()).failure, null);
    },
    async 'an import of 5,000 rows'() {
      const { id } = await readJson(`${url}${IMPORT_UPLOAD_PATH}?name=book.csv`, {
        method: 'POST',
        headers: { 'content-type': 'application/octet-stream', cookie: cookieHeader(session) },
        body: new Uint8Array(await writeTable('csv', addressBook(IMPORTED_ROWS))),
      });
      await api.imports.preview.query({ id });
      await api.imports.start.mutate({ id });
      await until('the import', async () => {
        const { status } = await api.imports.get.query({ id });
        assert.notEqual(status, 'stopped');
        return status === 'done';
      });
    },
  };
}

/** Makes `call` again 20 ms after each answer, for as long as `work` lasts. */
export async function slowestDuring(work: () => Promise<void>, call: () => Promise<unknown>) {
  const stop = new AbortController();
  let slowest = 0;
  async function keepCalling() {
    while (!stop.signal.aborted) {
      slowest = Math.max(slowest, await millisecondsOf(call));
      await setTimeout(20);
    }
  }
  const [{ ms }] = await Promise.all([timed(work).finally(() => stop.abort()), keepCalling()]);
  return { slowest, ms };
}

/** Each has her own account, and acts again half a second after each answer. One act in five is a write. */
export async function busyUsers(url: string, api: Api, clientId: string, seconds: number) {
  const pay = await paymentRecorder(api);
  const acts: ((caller: Caller) => Promise<unknown>)[] = [
    ({ query }) => query('dashboard.summary'),
    ({ query }) => query('clients.list', { search: QUERIES['common word'] }),
    ({ query }) => query('clients.get', { id: clientId }),
    createClient,
    ({ query }) => query('quotes.list', {}),
    ({ query }) => query('search.global', { query: QUERIES['rare word'] }),
    ({ query }) => query('clientOverview.timeline', { clientId }),
    ({ query }) => query('invoices.list', { status: 'overdue' }),
    pay,
    ({ query }) => query('tasks.list', {}),
  ];
  const callers: Caller[] = [];
  while (callers.length < BUSY_USERS) callers.push(callerFor(url, await signInAsNew(url, api, 'manager')));

  const times: number[] = [];
  const errors: string[] = [];
  const end = Date.now() + seconds * 1000;
  await Promise.all(
    callers.map(async (caller, user) => {
      await setTimeout((user * PAUSE_MS) / BUSY_USERS);
      for (let turn = user; Date.now() < end; turn++) {
        const act = () => acts[turn % acts.length](caller).catch((error) => errors.push(messageOf(error)));
        times.push(await millisecondsOf(act));
        await setTimeout(PAUSE_MS);
      }
    }),
  );
  return { calls: times.length, errors, median: percentile(times, 0.5), slowest: percentile(times, 1) };
}
