import { MINUTE_MS } from '#shared/days.ts';
import { IDLE_LIMIT_MS } from '#shared/features/users.ts';

// In local storage, so that every tab shares one clock: the last activity, and the last that the server knows of.
const LAST_ACTIVITY = 'last_activity';
const LAST_TOLD = 'last_activity_told';

// A phone's keyboard fires only `input`, and the arrows and Backspace only `keydown`.
const ACTIVITY = ['mousedown', 'mousemove', 'keypress', 'scroll', 'touchstart', 'click', 'keydown', 'input'];

const TICK_MS = 1000;
const TOUCH_EVERY_MS = MINUTE_MS;
const TOUCH_RETRY_MS = 5000;

const read = (key: string): number => Number(localStorage.getItem(key)) || 0;
const write = (key: string, time: number): void => localStorage.setItem(key, String(time));

/** By the wall clock, because timers stand still while a laptop sleeps. */
export function idleFor(): number {
  return Math.max(0, Date.now() - read(LAST_ACTIVITY));
}

interface Watcher {
  /** Tells the server how long ago the last activity was. */
  touch: (idleMs: number) => Promise<unknown>;
  onTick: (remainingMs: number) => void;
}

/** Starts the idle clock, since opening a page is activity. Returns what stops the watch. */
export function watchIdleClock({ touch, onTick }: Watcher): () => void {
  let failedAt = 0;
  const isPast = (time: number, by: number): boolean => Math.abs(Date.now() - time) >= by;

  function tellServer(idle: number): void {
    const [activity, told] = [read(LAST_ACTIVITY), read(LAST_TOLD)];
    if (activity === told || !isPast(told, TOUCH_EVERY_MS) || !isPast(failedAt, TOUCH_RETRY_MS)) return;
    write(LAST_TOLD, activity);
    touch(idle).catch(() => {
      failedAt = Date.now();
      write(LAST_TOLD, told);
    });
  }

  function tick(): void {
    const idle = idleFor();
    onTick(IDLE_LIMIT_MS - idle);
    if (idle < IDLE_LIMIT_MS) tellServer(idle);
  }

  function noteActivity(): void {
    if (!isPast(read(LAST_ACTIVITY), TICK_MS)) return;
    // The key that wakes a laptop must not revive a session that ran out while it slept.
    if (idleFor() < IDLE_LIMIT_MS) write(LAST_ACTIVITY, Date.now());
    tick();
  }

  write(LAST_ACTIVITY, Date.now());
  write(LAST_TOLD, 0);
  const stopped = new AbortController();
  const options = { capture: true, passive: true, signal: stopped.signal };
  for (const type of ACTIVITY) addEventListener(type, noteActivity, options);
  document.addEventListener('visibilitychange', tick, options);
  const timer = setInterval(tick, TICK_MS);
  tick();

  return () => {
    stopped.abort();
    clearInterval(timer);
  };
}
