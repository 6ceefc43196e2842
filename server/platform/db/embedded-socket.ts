import { Duplex } from 'node:stream';
import type { PGlite } from '@electric-sql/pglite';

const TERMINATE = 'X'.charCodeAt(0);

/** Stands in for the TCP socket of a `pg` client, so that PGlite is reached by the same driver as a server. */
export class EmbeddedSocket extends Duplex {
  constructor(private readonly pglite: PGlite) {
    super();
  }

  override _read(): void {}

  override _writev(chunks: { chunk: Buffer }[], done: (error?: Error) => void): void {
    const message = Buffer.concat(chunks.map(({ chunk }) => chunk));
    if (message[0] === TERMINATE) return done();

    // Its sibling `execProtocolRaw` also parses each answer, and keeps them all for as long as the process lives.
    const parts: Buffer[] = [];
    const onRawData = (bytes: Uint8Array): void => void parts.push(Buffer.from(bytes));
    this.pglite.execProtocolRawStream(message, { onRawData }).then(() => {
      // Awaiting PGlite never yields, so without this a run of queries would starve timers and other requests.
      setImmediate(() => {
        if (parts.length > 0) this.push(Buffer.concat(parts));
        done();
      });
    }, done);
  }

  override _final(done: () => void): void {
    this.push(null);
    done();
  }

  connect(): this {
    setImmediate(() => this.emit('connect'));
    return this;
  }

  setNoDelay(): void {}
  setKeepAlive(): void {}
  ref(): void {}
  unref(): void {}
}
