import { setTimeout } from 'node:timers/promises';
import type { Session } from '#tests/servers/support/api.ts';
import { cookieHeader } from '../measuring.ts';

/** A server that runs all day has long since compiled its code and prepared its statements. */
const WARM_UPS = 20;
const FEWEST_SAMPLES = 3;

export type Caller = ReturnType<typeof callerFor>;

export async function readJson(url: string, init?: RequestInit) {
  const response = await fetch(url, init);
  const body = await response.text();
  if (!response.ok)
    throw new Error(`${new URL(url).pathname} answered ${response.status}: ${body.slice(0, 300)}`);
  return JSON.parse(body);
}

/** Plain `fetch`, since a tRPC client's own work would raise the floor and flatter every multiple of it. */
export function callerFor(url: string, session: Session) {
  const headers = { cookie: cookieHeader(session), 'content-type': 'application/json' };
  return {
    query: async (path: string, input?: object) => {
      const search = input ? `?input=${encodeURIComponent(JSON.stringify(input))}` : '';
      return (await readJson(`${url}/trpc/${path}${search}`, { headers })).result.data;
    },
    async mutate(path: string, input: object) {
      const init = { method: 'POST', headers, body: JSON.stringify(input) };
      return (await readJson(`${url}/trpc/${path}`, init)).result.data;
    },
  };
}

export async function millisecondsOf(call: () => Promise<unknown>) {
  const start = performance.now();
  await call();
  return performance.now() - start;
}

export function percentile(times: number[], share: number) {
  return times.toSorted((a, b) => a - b)[Math.min(times.length - 1, Math.floor(times.length * share))];
}

/** One call after another. A slow call gets fewer samples, so that it cannot hold up the whole run. */
export async function medianOf(
  call: () => Promise<unknown>,
  { samples = 15, withinMs = 400, warmUps = WARM_UPS, pauseMs = 0 } = {},
) {
  async function sample() {
    if (pauseMs > 0) await setTimeout(pauseMs);
    return millisecondsOf(call);
  }
  for (let spent = 0, left = warmUps; left > 0 && spent < withinMs; left--) spent += await sample();
  const times: number[] = [];
  const deadline = performance.now() + withinMs + samples * pauseMs;
  while (times.length < FEWEST_SAMPLES || (times.length < samples && performance.now() < deadline))
    times.push(await sample());
  return percentile(times, 0.5);
}

/** The floor and the bare route divide other figures, so they get many more samples. */
export const CAREFULLY = { samples: 301, withinMs: 3000, warmUps: 300 };
