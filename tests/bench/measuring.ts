import { setTimeout } from 'node:timers/promises';
import type { Session } from '#tests/servers/support/api.ts';

export async function timed<Result>(work: () => Promise<Result>) {
  const start = performance.now();
  const result = await work();
  return { result, ms: Math.round(performance.now() - start) };
}

/** A colleague who opens the client list five times a second. Stopping gives their waits, shortest first. */
export function keepWorking({ api }: Session) {
  const stop = new AbortController();
  const waits: number[] = [];
  const working = (async () => {
    while (!stop.signal.aborted) {
      waits.push((await timed(() => api.clients.list.query({}))).ms);
      await setTimeout(200);
    }
  })();
  return async () => {
    stop.abort();
    await working;
    return waits.sort((a, b) => a - b);
  };
}

export function cookieHeader({ cookies }: Session) {
  return [...cookies].map((pair) => pair.join('=')).join('; ');
}
