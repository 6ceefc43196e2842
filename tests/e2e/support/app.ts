import { cpSync } from 'node:fs';
import type { Settings } from '#tests/servers/support/command.ts';
import { install } from '#tests/servers/support/installation.ts';

export type App = Awaited<ReturnType<typeof startApp>>;

/** A real, built `lakbay start` with a port and a data folder of its own. */
export async function startApp(settings: Settings = {}) {
  const installation = await install(settings);
  cpSync(process.env.TEST_TEMPLATE_DIR, installation.dataDir, { recursive: true });
  let command = await installation.start().catch(async (error) => {
    await installation.remove();
    throw error;
  });

  const app = {
    url: installation.url,
    output: () => command.output(),
    /** The one-time link that the console prints while there is no user. */
    setUpLink: () =>
      command.until(
        'printed a set-up link',
        () => /https?:\/\/\S+\/setup#[\w-]+(?=\s)/.exec(command.output())?.[0],
      ),
    stop: () => command.stop(),
    /** Starts a stopped app again, on the same port and data. */
    async start() {
      command = await installation.start();
    },
    async restart() {
      await app.stop();
      await app.start();
    },
    remove: () => installation.remove(),
  };
  return app;
}
