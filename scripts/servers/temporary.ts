import { spawn, type SpawnOptions } from 'node:child_process';
import { rm } from 'node:fs/promises';
import { basename } from 'node:path';
import { Stop } from '../launcher/project.js';

export interface TemporaryServer {
  url: string;
  stop: () => Promise<void>;
  /** Ends the process and keeps its files. */
  halt: (signal: NodeJS.Signals) => Promise<void>;
  /** Starts it again, on the same port and files. */
  resume: () => Promise<void>;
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

/** Starts the program, waits for the line that says it is ready, and returns the way to end it. */
async function launch(recipe: Recipe): Promise<TemporaryServer['halt']> {
  const child = spawn(recipe.program, recipe.args, { ...recipe.user, cwd: recipe.folder, stdio: 'pipe' });
  const ended = new Promise<void>((resolve) => child.on('close', () => resolve()));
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
  if (!isReady) {
    await rm(recipe.folder, { recursive: true, force: true });
    throw new Stop(`${log.trim()}\n\n${basename(recipe.program)} did not start, for the reason above.`);
  }
  return (signal) => {
    child.kill(signal);
    return ended;
  };
}

export async function runServer(recipe: Recipe): Promise<Omit<TemporaryServer, 'url'>> {
  let halt = await launch(recipe);
  return {
    halt: (signal) => halt(signal),
    async resume() {
      halt = await launch(recipe);
    },
    async stop() {
      await halt(recipe.stopSignal);
      await rm(recipe.folder, { recursive: true, force: true });
    },
  };
}
