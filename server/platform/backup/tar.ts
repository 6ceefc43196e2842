const BLOCK = 512;
const NAME_BYTES = 100;
/** Above any one file or row that Lakbay takes. */
const MAX_ENTRY_BYTES = 256 * 1024 * 1024;

export interface Entry {
  name: string;
  bytes: Buffer;
}

/** Says what is wrong with an archive's content, as the end of a sentence. */
export class DamagedArchive extends Error {
  override name = 'DamagedArchive';
}

const padding = (size: number): number => (BLOCK - (size % BLOCK)) % BLOCK;
const octal = (value: number, width: number): string => `${value.toString(8).padStart(width - 1, '0')}\0`;

/** The ustar header of a plain, private file. */
function headerOf(name: string, size: number, seconds: number): Buffer {
  const header = Buffer.alloc(BLOCK);
  header.write(name, 0, NAME_BYTES);
  header.write(
    octal(0o600, 8) + octal(0, 8) + octal(0, 8) + octal(size, 12) + octal(seconds, 12),
    NAME_BYTES,
  );
  header.write(`${' '.repeat(8)}0`, 148);
  header.write('ustar\u{0}00', 257);
  const sum = header.reduce((total, byte) => total + byte, 0);
  header.write(octal(sum, 7), 148);
  return header;
}

export async function* writeTar(
  entries: AsyncIterable<Entry> | Iterable<Entry>,
  madeAt: Date,
): AsyncGenerator<Buffer> {
  for await (const { name, bytes } of entries) {
    yield headerOf(name, bytes.length, Math.floor(madeAt.getTime() / 1000));
    yield bytes;
    yield Buffer.alloc(padding(bytes.length));
  }
  yield Buffer.alloc(2 * BLOCK);
}

/** Reads only what `writeTar` writes: no folders, links or long names. One entry is in memory at a time. */
export async function* readTar(source: AsyncIterable<Buffer>): AsyncGenerator<Entry> {
  const chunks = source[Symbol.asyncIterator]();
  let rest: Buffer = Buffer.alloc(0);

  async function take(size: number): Promise<Buffer> {
    const taken = Buffer.allocUnsafe(size);
    for (let filled = 0; filled < size;) {
      if (rest.length === 0) {
        const next = await chunks.next();
        if (next.done) throw new DamagedArchive('it is cut short');
        rest = next.value;
      }
      const copied = rest.copy(taken, filled);
      filled += copied;
      rest = rest.subarray(copied);
    }
    return taken;
  }

  try {
    for (let header = await take(BLOCK); header.some((byte) => byte !== 0); header = await take(BLOCK)) {
      const [name = ''] = header.toString('utf8', 0, NAME_BYTES).split('\0');
      const size = parseInt(header.toString('latin1', 124, 136), 8);
      const seconds = parseInt(header.toString('latin1', 136, 148), 8);
      if (!(size >= 0 && size <= MAX_ENTRY_BYTES) || !header.equals(headerOf(name, size, seconds)))
        throw new DamagedArchive('it holds something that Lakbay did not write');
      yield { name, bytes: await take(size) };
      await take(padding(size));
    }
    // The compression's own checksum comes last.
    while (!(await chunks.next()).done);
  } finally {
    await chunks.return?.();
  }
}
