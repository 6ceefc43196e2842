import { parseArgs } from 'node:util';
import { httpApp } from '#server/app.ts';
import { isWorkerAliveHere } from '#server/features/jobs/heartbeat.ts';
import { makeAdminFromSettings, makeSetUpLink, needsSetUp } from '#server/features/users/first-admin.ts';
import { type Config, publicUrl, readConfig } from '#server/platform/config.ts';
import { StartupError } from '#server/platform/errors.ts';
import { listen } from '#server/platform/http/listen.ts';
import { createHttpServer } from '#server/platform/http/server.ts';
import type { Runtime } from '#server/platform/runtime.ts';
import { startWorker } from '#worker/worker.ts';
import { spareMemory } from '../spare-memory.ts';
import { withRuntime } from '../with-runtime.ts';

const DRAIN_LIMIT_MS = 25_000;

type Part = (runtime: Runtime) => Promise<{ close(): PromiseLike<unknown> }>;

const server: Part = async ({ ctx }) => {
  await makeAdminFromSettings(ctx);
  const http = await createHttpServer(ctx, httpApp);
  await listen(http, ctx.config);

  const lines = [`Lakbay is running at ${publicUrl(ctx.config)}`];
  if (await needsSetUp(ctx)) {
    lines.push(
      '',
      'Open this one-time link within a day to name your agency and make the first admin:',
      await makeSetUpLink(ctx),
    );
  }
  console.log(lines.join('\n'));
  return http;
};

const worker: Part = (runtime) => Promise.resolve(startWorker(runtime));

function stopSignal(): Promise<void> {
  return new Promise((resolve) => {
    // A terminal's Ctrl+C can arrive twice, once through npm, so the listeners stay.
    for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => resolve());
  });
}

/** Runs until told to stop, then lets the requests and jobs in hand finish. */
function runUntilStopped(config: Config, parts: Part[], announcement?: string): Promise<void> {
  spareMemory(config);
  return withRuntime(async (runtime) => {
    const stopped = stopSignal();
    const running = [];
    for (const start of parts) running.push(await start(runtime));
    if (announcement) console.log(announcement);

    await stopped;
    setTimeout(() => {
      console.error(
        'Lakbay stopped before all work in hand had finished; the worker takes it up at the next start.',
      );
      process.exit(1);
    }, DRAIN_LIMIT_MS).unref();
    for (const part of running) await part.close();
  }, config);
}

function configForSeparateProcess(command: string): Config {
  const config = readConfig(process.env);
  if (!config.DATABASE_URL) {
    throw new StartupError(
      `lakbay ${command} needs DATABASE_URL, since the embedded database serves one process: use lakbay start.`,
    );
  }
  return config;
}

export function startWith(config: Config, announcement?: string): Promise<void> {
  return runUntilStopped(config, [server, worker], announcement);
}

export function startCommand(args: string[]): Promise<void> {
  parseArgs({ args });
  return startWith(readConfig(process.env));
}

export function serveCommand(args: string[]): Promise<void> {
  parseArgs({ args });
  return runUntilStopped(configForSeparateProcess('serve'), [server]);
}

export async function workerCommand(args: string[]): Promise<void> {
  const { values } = parseArgs({ args, options: { check: { type: 'boolean' } } });
  const config = configForSeparateProcess('worker');
  if (!values.check) return runUntilStopped(config, [worker], 'Lakbay’s worker is running.');

  if (!(await withRuntime(({ ctx }) => isWorkerAliveHere(ctx), config))) {
    throw new StartupError('No worker on this host has reported in lately.');
  }
}
