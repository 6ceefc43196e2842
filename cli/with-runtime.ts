import { eventHandlers } from '#server/app.ts';
import { type Config, readConfig } from '#server/platform/config.ts';
import { openRuntime, type Runtime } from '#server/platform/runtime.ts';

/** Opens the database for the length of one command. */
export async function withRuntime<Result>(
  work: (runtime: Runtime) => Promise<Result>,
  config: Config = readConfig(process.env),
): Promise<Result> {
  const runtime = await openRuntime({ config, eventHandlers });
  try {
    return await work(runtime);
  } finally {
    await runtime.close();
  }
}
