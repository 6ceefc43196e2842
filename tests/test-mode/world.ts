import { httpApp } from '#server/app.ts';
import type { TestApp } from '#tests/support/app.ts';
import type { Browser } from '#tests/support/browser.ts';

/** Every row of every table, as text in a fixed order, and the names of the stored files. */
export async function snapshot({ db, ctx }: TestApp, except: string[]) {
  const tables =
    await db.$queryRaw`SELECT tablename::text AS name FROM pg_tables WHERE schemaname = 'public' AND tablename NOT LIKE '%Tally'`;
  const selects = tables
    .filter(({ name }) => !except.includes(name))
    .map(({ name }) => `SELECT '${name}' AS name, to_jsonb(t)::text AS row FROM "${name}" t`);
  const held: Record<string, string[]> = { files: [] };
  for (const { name, row } of await db.$queryRawUnsafe(selects.join(' UNION ALL ')))
    (held[name] ??= []).push(row);
  for await (const batch of ctx.storage.list()) held.files.push(...batch.map(({ key }) => key));
  for (const rows of Object.values(held)) rows.sort();
  return held;
}

/** What notes who was here and what ran, whatever they did. */
export const LOGS = ['Session', 'Throttle', 'ScheduleRun', 'WorkerHeartbeat', 'RequestHour', 'AliveMinute'];

export function procedures(type: 'query' | 'mutation', paths: RegExp) {
  return Object.entries(httpApp.router._def.procedures)
    .filter(([path, procedure]) => procedure._def.type === type && paths.test(path))
    .map(([path]) => path);
}

/** Each query that answers to this input, and its answer. */
export async function readAll({ request }: Browser, paths: RegExp, input: object) {
  const answers: Record<string, string> = {};
  for (const path of procedures('query', paths)) {
    const { statusCode, body } = await request({
      url: `/trpc/${path}`,
      query: { input: JSON.stringify(input) },
    });
    if (statusCode >= 500) throw new Error(`${path} failed`);
    if (statusCode === 200) answers[path] = body;
  }
  return answers;
}
