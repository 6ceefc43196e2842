import {
  mkdirSync,
  readdirSync,
  renameSync,
  rmdirSync,
  rmSync,
  statSync,
  utimesSync,
  writeFileSync,
} from 'node:fs';
import { join } from 'node:path';
import { setTimeout as pause } from 'node:timers/promises';
import { root, say } from './project.js';

const LOCK = join(root, '.cache', 'build.lock');
const HEARTBEAT_MS = 2_000;
const SILENCE_MS = 60_000;

/**
 * Runs the work while no other launcher of this checkout does.
 * The lock is a folder that holds one file, named for its owner's process. A folder can be renamed into place or
 * removed only while that place is empty, so clearing a dead owner can never unseat a live one.
 * @param {() => Promise<void>} work
 */
export async function exclusively(work) {
  for (let waits = 0; !take(); waits++) {
    clearDeadOwner();
    if (waits === 5) say('Waiting for another Lakbay command to finish building…');
    await pause(100);
  }
  const mine = join(LOCK, String(process.pid));
  const heartbeat = setInterval(() => attempt(() => utimesSync(mine, new Date(), new Date())), HEARTBEAT_MS);
  try {
    await work();
  } finally {
    clearInterval(heartbeat);
    rmSync(mine, { force: true });
    attempt(() => rmdirSync(LOCK));
  }
}

function take() {
  const draft = `${LOCK}.${process.pid}`;
  mkdirSync(draft, { recursive: true });
  writeFileSync(join(draft, String(process.pid)), '');
  const taken = attempt(() => renameSync(draft, LOCK));
  rmSync(draft, { recursive: true, force: true });
  return taken;
}

function clearDeadOwner() {
  attempt(() => {
    for (const owner of readdirSync(LOCK)) {
      // After a restart the owner's id may belong to another process, so a long silence counts as death too.
      const silent = Date.now() - statSync(join(LOCK, owner)).mtimeMs > SILENCE_MS;
      if (silent || !attempt(() => process.kill(Number(owner), 0))) rmSync(join(LOCK, owner));
    }
    rmdirSync(LOCK);
  });
}

/** @param {() => unknown} action */
function attempt(action) {
  try {
    action();
    return true;
  } catch {
    return false;
  }
}
