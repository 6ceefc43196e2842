import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Config, readConfig } from '#server/platform/config.ts';
import { lockFolder } from '#server/platform/db/folder-lock.ts';
import { messageOf, StartupError } from '#server/platform/errors.ts';

/** Only a folder with this file is the demo's to use or to empty. */
const MARK = 'lakbay-demo';
const READY = 'ready';

/**
 * A list of what is let in, so that a database, key or service added later stays out too. The passwords are public,
 * so the settings that open it to other computers count only when `host` is asked for.
 */
export function demoConfig(
  variables: NodeJS.ProcessEnv,
  { dir, host }: { dir?: string; host?: string } = {},
): Config {
  const { PORT, PUBLIC_URL, TRUST_PROXY, WEB_DIR, LOG_LEVEL, DATA_DIR } = variables;
  const own = dir?.trim() || `${readConfig({ DATA_DIR }).DATA_DIR}-demo`;
  const opened = host?.trim() ? { HOST: host.trim(), PUBLIC_URL, TRUST_PROXY } : {};
  return readConfig({ PORT, WEB_DIR, LOG_LEVEL, DATA_DIR: own, ...opened });
}

/** Says whether the folder holds a finished demo. Otherwise it is left empty, and marked as begun. */
export async function prepareFolder(folder: string, afresh: boolean): Promise<'ready' | 'empty'> {
  const mark = join(folder, MARK);
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
  } catch (error) {
    throw new StartupError(
      `The demo cannot make its folder (${messageOf(error)}): choose another with --dir.`,
    );
  }
  if (!existsSync(mark) && readdirSync(folder).length > 0) {
    throw new StartupError(
      `${folder} holds something that is not a demo, and is left alone: choose another folder with --dir.`,
    );
  }
  if (!existsSync(mark)) writeFileSync(mark, '');

  const unlock = await lockFolder(folder);
  try {
    if (!afresh && readFileSync(mark, 'utf8') === READY) return 'ready';
    writeFileSync(mark, '');
    for (const name of readdirSync(folder))
      if (name !== MARK) rmSync(join(folder, name), { recursive: true });
    return 'empty';
  } finally {
    unlock();
  }
}

export function markReady(folder: string): void {
  writeFileSync(join(folder, MARK), READY);
}
