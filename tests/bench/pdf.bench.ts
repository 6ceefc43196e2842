import assert from 'node:assert/strict';
import { setTimeout } from 'node:timers/promises';
import { getDocumentProxy } from 'unpdf';
import { LOGO_UPLOAD_PATH } from '#shared/features/settings.ts';
import { AGENCY, manyLines, sampleLogo } from '#tests/pdf/sample-sale.ts';
import { signIn } from '#tests/servers/support/api.ts';
import { install } from '#tests/servers/support/installation.ts';
import { cookieHeader, timed } from './measuring.ts';

const ROUNDS = 9;

const installation = await install();
try {
  await installation.start();
  const session = await signIn(installation.url);
  const { api } = session;
  const cookie = cookieHeader(session);
  await api.settings.updateAgency.mutate(AGENCY);
  const headers = { cookie, 'content-type': 'application/octet-stream' };
  const logo = await fetch(installation.url + LOGO_UPLOAD_PATH, {
    method: 'POST',
    headers,
    body: await sampleLogo(),
  });
  assert.equal(logo.status, 200);

  /** The slowest of the client lists that a colleague opens, 20 ms apart, until `work` is over. */
  async function slowestDuring(work: Promise<unknown>) {
    const state = { isOver: false, slowest: 0 };
    void work.finally(() => (state.isOver = true));
    while (!state.isOver) {
      state.slowest = Math.max(state.slowest, (await timed(() => api.clients.list.query({}))).ms);
      await setTimeout(20);
    }
    return state.slowest;
  }

  async function measure(label: string, name: string, rounds: number) {
    const { id: clientId } = await api.clients.create.mutate({ name });
    const { id } = await api.quotes.create.mutate({ clientId, title: 'Grand tour', lines: manyLines(60) });
    const download = async () =>
      (await fetch(`${installation.url}/pdf/quotes/${id}`, { headers: { cookie } })).arrayBuffer();
    const runs = [];
    for (let round = 0; round < rounds; round++) {
      const drawing = timed(download);
      runs.push({ other: await slowestDuring(drawing), ...(await drawing) });
    }
    for (const { result } of runs) assert.equal((await getDocumentProxy(new Uint8Array(result))).numPages, 3);
    const times = runs.map(({ ms }) => ms).sort((a, b) => a - b);
    const other = Math.max(...runs.map((run) => run.other));
    return {
      label,
      median: times[Math.floor(rounds / 2)],
      worst: times.at(-1),
      'slowest other request': other,
    };
  }

  await api.clients.list.query({});
  console.log('A three-page quote with a logo, over HTTP from the embedded database, in milliseconds');
  console.table([
    { label: 'no PDF', 'slowest other request': await slowestDuring(setTimeout(2000)) },
    await measure('first after a start', 'Luz Abad', 1),
    await measure('Latin names', 'José Ibañez', ROUNDS),
    await measure('Korean and Chinese names', '김하늘 and 陈美玲', ROUNDS),
  ]);
} finally {
  await installation.remove();
}
