import assert from 'node:assert/strict';
import { readFile } from 'node:fs/promises';
import { loadavg } from 'node:os';
import { signIn, signInAsNew } from '#tests/servers/support/api.ts';
import type { Settings } from '#tests/servers/support/command.ts';
import { install } from '#tests/servers/support/installation.ts';
import { timed } from '../measuring.ts';
import { timeBareRoute } from './bare-route.ts';
import { callerFor, CAREFULLY, medianOf } from './caller.ts';
import { callsToTime, type Group } from './calls.ts';
import { type Database, DATABASES, isWanted, settings } from './settings.ts';
import { backgroundWork, busyUsers, slowestDuring, untilIdle } from './strain.ts';

export type Run = Awaited<ReturnType<typeof measure>>;

interface Plan {
  database: Database;
  /** Where the database is. */
  place: Settings;
  /** Not given when it is seeded already. */
  toSeed?: number;
  withStrain: boolean;
}

/** Only Linux keeps a process's peak. */
async function peakMegabytes(pid: number | undefined) {
  const status = await readFile(`/proc/${pid}/status`, 'utf8').catch(() => '');
  const kilobytes = /VmHWM:\s*(\d+)/.exec(status)?.[1];
  return kilobytes ? Number(kilobytes) / 1024 : undefined;
}

export async function measure({ database, place, toSeed, withStrain }: Plan) {
  const say = (step: string) =>
    console.error(`${DATABASES[database]}, after ${Math.round(process.uptime())} s: ${step}`);
  const installation = await install(place);
  const { url } = installation;
  try {
    let seedMs: number | undefined;
    if (toSeed) {
      say(`seeding ${toSeed} clients`);
      const { result, ms } = await timed(() => installation.run(['seed', `--clients=${toSeed}`]).ended);
      assert.equal(result.code, 0, result.stderr);
      seedMs = ms;
    }
    const bare = await timeBareRoute(place);
    say('starting');
    const server = await installation.start();
    const session = await signIn(url);
    const { api } = session;
    const caller = callerFor(url, session);
    const staff = callerFor(url, await signInAsNew(url, api, 'staff'));
    await untilIdle(api);

    const getClient = () => caller.query('clients.get', { id: bare.clientId });
    const firstFloor = await medianOf(getClient, CAREFULLY);
    const medians: { group: Group; name: string; ms: number }[] = [];
    for (const [group, calls] of await callsToTime(api, caller, staff)) {
      const wanted = calls.filter(({ name }) => isWanted(group, name));
      if (wanted.length > 0) say(group);
      for (const call of wanted) {
        const run = await call.prepare();
        if (run) medians.push({ group, name: call.name, ms: await medianOf(run, { pauseMs: call.pauseMs }) });
      }
    }
    const [load] = loadavg();
    const peakAfterCalls = await peakMegabytes(server.pid);

    await untilIdle(api);
    // A floor from a server that was still warming up would flatter every multiple of it.
    const floor = Math.min(firstFloor, await medianOf(getClient, CAREFULLY));

    const during = [];
    for (const [name, work] of Object.entries(backgroundWork(url, session))) {
      if (!withStrain || !isWanted('during', name)) continue;
      say(name);
      during.push({ name, ...(await slowestDuring(work, getClient)) });
    }
    const isBusyWanted = withStrain && isWanted('busy');
    if (isBusyWanted) say('fifty busy users');
    const busy = isBusyWanted
      ? await busyUsers(url, api, bare.clientId, settings.SPEED_BUSY_SECONDS)
      : undefined;
    const peak = await peakMegabytes(server.pid);
    // A database that was given is used again, so it is closed properly.
    await server.stop();
    return {
      database,
      clients: bare.clients,
      seedMs,
      bare: bare.ms,
      floor,
      medians,
      load,
      during,
      busy,
      peakAfterCalls,
      peak,
    };
  } finally {
    await installation.remove();
  }
}
