import assert from 'node:assert/strict';
import { randomBytes } from 'node:crypto';
import { setTimeout } from 'node:timers/promises';
import { IMPORT_UPLOAD_PATH } from '#shared/features/imports.ts';
import type { TableFormat } from '#server/platform/tables/table.ts';
import { writeTable } from '#server/platform/tables/write-table.ts';
import { addressBook } from '#tests/imports/address-book.ts';
import { signIn } from '#tests/servers/support/api.ts';
import type { Settings } from '#tests/servers/support/command.ts';
import { install } from '#tests/servers/support/installation.ts';
import { makeDatabase, removeDatabase } from '#tests/support/databases.ts';
import { cookieHeader, keepWorking, timed } from './measuring.ts';

async function measure(settings: Settings, format: TableFormat, rows: number) {
  const file = await writeTable(format, addressBook(rows));
  const installation = await install(settings);
  try {
    await installation.start();
    const session = await signIn(installation.url);
    const { api } = session;
    const stopWorking = keepWorking(session);

    const { result: id, ms: preview } = await timed(async () => {
      const response = await fetch(`${installation.url}${IMPORT_UPLOAD_PATH}?name=book.${format}`, {
        method: 'POST',
        headers: {
          'content-type': 'application/octet-stream',
          cookie: cookieHeader(session),
        },
        body: new Uint8Array(file),
      });
      const { id } = await response.json();
      await api.imports.preview.query({ id });
      return id;
    });
    const reach = async (act: Promise<unknown>, status: string) => {
      await act;
      for (;;) {
        const record = await api.imports.get.query({ id });
        assert.notEqual(record.status, 'stopped');
        if (record.status === status) return;
        await setTimeout(200);
      }
    };
    const run = await timed(() => reach(api.imports.start.mutate({ id }), 'done'));
    const waits = await stopWorking();
    assert.equal((await api.clients.list.query({})).total, rows);
    const undo = await timed(() => reach(api.imports.undo.mutate({ id }), 'undone'));

    const [median, worst] = [waits[Math.floor(waits.length / 2)], waits.at(-1)];
    return {
      format,
      rows,
      preview,
      import: run.ms,
      undo: undo.ms,
      'list median': median,
      'list worst': worst,
    };
  } finally {
    await installation.remove();
  }
}

async function measureOnServers(format: TableFormat, rows: number) {
  const database = await makeDatabase();
  const SECRET_KEY = randomBytes(32).toString('hex');
  return measure({ ...database, SECRET_KEY }, format, rows).finally(() => removeDatabase(database));
}

console.log('Import on the embedded database, in milliseconds');
console.table([await measure({}, 'csv', 5000), await measure({}, 'csv', 50_000)]);
console.log('Import on PostgreSQL and Redis, in milliseconds');
console.table([await measureOnServers('csv', 5000), await measureOnServers('xlsx', 50_000)]);
