import { type FileHandle, open, readdir } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, onTestFinished, test, vi } from 'vitest';
import { paymentFilesPath } from '#shared/features/payments.ts';
import { pdf, send } from '#tests/documents/files.ts';
import { useApp } from '#tests/support/app.ts';
import { makeInvoice, payment } from '#tests/support/sales.ts';

const app = useApp();
const SLIP = pdf(['Deposit slip']);

/** Each write gets half way, and then fails as it does on a full disk. Returns the way to make room. */
async function fillDisk() {
  const handle = await open(import.meta.filename);
  await handle.close();
  const silenced = vi.spyOn(console, 'error').mockReturnValue();
  const full = vi
    .spyOn(Object.getPrototypeOf(handle) as FileHandle, 'writeFile')
    .mockImplementation(async function (bytes) {
      await this.write(bytes.subarray(0, bytes.length >> 1));
      throw Object.assign(new Error('ENOSPC: no space left on device, write'), { code: 'ENOSPC' });
    });
  const makeRoom = () => [full, silenced].forEach((spy) => spy.mockRestore());
  onTestFinished(makeRoom);
  return makeRoom;
}

async function traces() {
  const { db, ctx } = app;
  const entries = await readdir(join(ctx.config.DATA_DIR, 'files'), { recursive: true, withFileTypes: true });
  return {
    onDisk: entries.filter((entry) => entry.isFile()).length,
    storedFiles: await db.storedFile.count(),
    records: (await db.document.count()) + (await db.paymentFile.count()),
  };
}

test('an upload that fills the disk half way leaves no record, event or piece of a file, and works later', async () => {
  const admin = await app.as('admin');
  const { id } = await admin.api.payments.record.mutate(payment(await makeInvoice(admin.api), 100));
  const uploads = [
    () => send(admin, 'Permit.pdf', SLIP),
    () =>
      admin.request({
        method: 'POST',
        url: paymentFilesPath(id),
        query: { kind: 'proof' },
        headers: { 'content-type': 'application/octet-stream' },
        payload: SLIP,
      }),
  ];
  const events = await app.db.event.count();

  const makeRoom = await fillDisk();
  for (const upload of uploads) expect((await upload()).json().error.data.reason).toBe('STORAGE_FAILED');
  expect(await traces()).toEqual({ onDisk: 0, storedFiles: 0, records: 0 });
  expect(await app.db.event.count()).toBe(events);

  makeRoom();
  for (const upload of uploads) expect((await upload()).statusCode).toBe(200);
  expect(await traces()).toEqual({ onDisk: 2, storedFiles: 2, records: 2 });
});
