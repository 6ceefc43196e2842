import { randomBytes, randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import type { Storage } from '#server/platform/storage/storage.ts';

async function everything(storage: Storage) {
  const entries = [];
  for await (const batch of storage.list()) entries.push(...batch);
  return entries;
}

// Set shelves, none of them left empty before the listing: beside an emptied folder, SeaweedFS can end a listing
// one page early. In use that only puts off the pruning of a stray file.
const keyOn = (shelf: string) => shelf + randomUUID().slice(2);

/** What every `Storage` must do. */
export function testStorageContract(current: () => Storage) {
  test('a storage gives back the last bytes put, and nothing once they are deleted', async () => {
    const storage = current();
    const key = keyOn('10');
    expect(await storage.get(key)).toBeNull();
    for (const bytes of [randomBytes(3_000_000), Buffer.from('shorter')]) {
      await storage.put(key, bytes);
      expect((await storage.get(key))?.equals(bytes)).toBe(true);
    }
    await storage.delete(key);
    await storage.delete(key);
    expect(await storage.get(key)).toBeNull();
  });

  test('a storage lists each key once, with when it was written', async () => {
    const storage = current();
    const [gone, ...keys] = ['10', '10', '10', '2a', '2a', '7f', 'c3', 'ff'].map(keyOn);
    await Promise.all([gone, ...keys].map((key) => storage.put(key, Buffer.from(key))));
    await storage.delete(gone);
    const entries = await everything(storage);
    expect(entries.map(({ key }) => key).sort()).toEqual(keys.toSorted());
    for (const { writtenAt } of entries)
      expect(Math.abs(Date.now() - writtenAt.getTime())).toBeLessThan(600_000);
    await Promise.all(keys.map((key) => storage.delete(key)));
  });

  test('a storage takes no path for a key', async () => {
    const storage = current();
    for (const act of [storage.put('../x', Buffer.from('x')), storage.get('../x'), storage.delete('')].map(
      (each) => each.catch(String),
    ))
      expect(await act).toContain('not the key');
  });
}
