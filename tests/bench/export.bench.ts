import assert from 'node:assert/strict';
import { readConfig } from '#server/platform/config.ts';
import { openRuntime } from '#server/platform/runtime.ts';
import { exportPath } from '#shared/features/exports.ts';
import { signIn } from '#tests/servers/support/api.ts';
import { install } from '#tests/servers/support/installation.ts';
import { cookieHeader, keepWorking, timed } from './measuring.ts';

const CLIENTS = 200_000;

async function addClients(DATA_DIR: string) {
  const runtime = await openRuntime({ config: readConfig({ DATA_DIR }), eventHandlers: [] });
  await runtime.ctx.db.$executeRaw`
    INSERT INTO "Client" (id, name, email, phone, birthday, address, "sortName", "searchText", "createdAt")
    SELECT gen_random_uuid(), 'Niña Peñaflor ' || n, 'nina' || n || '@example.com', '+63917' || (1000000 + n),
      '1990-05-01', n || ' Mabini Street, Makati', 'nina penaflor ' || n, n::text, now()
    FROM generate_series(1, ${CLIENTS}::int) n`;
  await runtime.maintainDatabase();
  await runtime.close();
}

const installation = await install();
try {
  await addClients(installation.dataDir);
  await installation.start();
  const session = await signIn(installation.url);
  console.log(`Export of ${CLIENTS} clients from the embedded database, in milliseconds`);
  for (const format of ['xlsx', 'csv']) {
    const stopWorking = keepWorking(session);
    const { result: bytes, ms } = await timed(async () => {
      const response = await fetch(installation.url + exportPath('clients'), {
        method: 'POST',
        headers: { 'content-type': 'application/json', cookie: cookieHeader(session) },
        body: JSON.stringify({ format }),
      });
      assert.equal(response.status, 200);
      return (await response.arrayBuffer()).byteLength;
    });
    const waits = await stopWorking();
    const [median, worst] = [waits[Math.floor(waits.length / 2)], waits.at(-1)];
    console.table([{ format, bytes, export: ms, 'list median': median, 'list worst': worst }]);
  }
} finally {
  await installation.remove();
}
