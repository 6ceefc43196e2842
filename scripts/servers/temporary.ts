import { spawn, type SpawnOptions } from 'node:child_process';
import { rm } from 'node:fs/promises';
import { basename } from 'node:path';
import { Stop } from '../launcher/project.js';

export interface TemporaryServer {
  url: string;
  stop: () => Promise<void>;
}

interface Recipe {
  program: string;
  args: string[];
  /** Deleted when the server stops. */
  folder: string;
  ready: RegExp;
  stopSignal: NodeJS.Signals;
  user?: Pick<SpawnOptions, 'uid' | 'gid'>;
}

/** Starts a server, waits for the line that says it is ready, and returns the way to stop it. */
export async function runServer(recipe: Recipe): Promise<() => Promise<void>> {
  const child = spawn(recipe.program, recipe.args, { ...recipe.user, cwd: recipe.folder, stdio: 'pipe' });
  const ended = new Promise<void>((resolve) => child.on('close', () => resolve()));
  const stop = async (): Promise<void> => {
    child.kill(recipe.stopSignal);
    await ended;
    await rm(recipe.folder, { recursive: true, force: true });
  };
  let log = '';
  const isReady = await new Promise<boolean>((resolve) => {
    const read = (chunk: Buffer | Error): void => {
      log = (log + chunk.toString()).slice(-4000);
      if (recipe.ready.test(log)) resolve(true);
    };
    child.stdout.on('data', read);
    child.stderr.on('data', read);
    child.on('error', read).on('close', () => resolve(false));
  });
  if (isReady) return stop;
  await stop();
  throw new Stop(`${log.trim()}\n\n${basename(recipe.program)} did not start, for the reason above.`);
}
