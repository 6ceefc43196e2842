import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { freePort } from '../../../scripts/programs.ts';
import { ADMIN } from './api.ts';
import { runLakbay, type Command, type Settings } from './command.ts';

export type Installation = Awaited<ReturnType<typeof install>>;

/** Leaves the first admin to the set-up link. */
export const NO_ADMIN = { ADMIN_EMAIL: undefined, ADMIN_PASSWORD: undefined };

/** One agency's Lakbay, not yet started: a free port, an empty data folder, and the settings for a first admin. */
export async function install(settings: Settings = {}, script?: string) {
  const folder = await mkdtemp(join(tmpdir(), 'lakbay-test-'));
  const dataDir = join(folder, 'data');
  const port = await freePort();
  const url = `http://127.0.0.1:${port}`;
  const defaults = {
    PORT: String(port),
    DATA_DIR: dataDir,
    ADMIN_EMAIL: ADMIN.email,
    ADMIN_PASSWORD: ADMIN.password,
  };
  const commands: Command[] = [];

  function run(args: string[], overrides: Settings = {}) {
    const command = runLakbay(args, folder, { ...defaults, ...settings, ...overrides }, script);
    commands.push(command);
    return command;
  }

  const isHealthy = () =>
    fetch(`${url}/healthz`).then(
      (response) => response.ok,
      () => false,
    );

  return {
    url,
    port,
    dataDir,
    run,
    isHealthy,
    /** Starts the app and waits until it can serve. */
    async start(name: 'start' | 'serve' = 'start', overrides: Settings = {}) {
      const command = run([name], overrides);
      await command.until('answered /healthz', isHealthy);
      return command;
    },
    async remove() {
      await Promise.all(commands.map((command) => command.stop('SIGKILL')));
      await rm(folder, { recursive: true, force: true });
    },
  };
}
