import { closeSync, constants, openSync, realpathSync } from 'node:fs';
import { once } from 'node:events';
import { createServer } from 'node:net';
import { join } from 'node:path';
import { codeOf, StartupError } from '../errors.ts';
import { sha256 } from '../tokens.ts';

type Unlock = () => void;

// The BSD flag that takes flock while opening. Node does not name it.
const O_EXLOCK = 0x20;

function lockByFile(folder: string): Unlock {
  const file = openSync(join(folder, 'lock'), constants.O_CREAT | constants.O_NONBLOCK | O_EXLOCK);
  return () => closeSync(file);
}

async function lockByName(folder: string): Promise<Unlock> {
  const name = `lakbay-${sha256(realpathSync(folder))}`;
  const server = createServer((socket) => socket.destroy());
  server.listen(process.platform === 'win32' ? `\\\\.\\pipe\\${name}` : `\0${name}`).unref();
  await once(server, 'listening');
  return () => server.close();
}

/** The operating system holds this lock and drops it with the process, so a crash leaves nothing stale behind. */
export async function lockFolder(folder: string): Promise<Unlock> {
  try {
    return ['linux', 'win32'].includes(process.platform) ? await lockByName(folder) : lockByFile(folder);
  } catch (error) {
    if (!['EADDRINUSE', 'EAGAIN'].includes(codeOf(error) ?? '')) throw error;
    throw new StartupError(
      `The data folder ${folder} is already in use by a running Lakbay: stop that one first.`,
    );
  }
}
