import { MINUTE_MS } from '#shared/days.ts';
import type { Clock } from '../clock.ts';
import { sha256 } from '../tokens.ts';

const REMEMBER_MS = 30 * MINUTE_MS;
const MAX_REMEMBERED = 1000;

/** Oldest first. Memory will do, and keeps answers out of the database: acts that move money have stored keys too. */
const answers = new Map<string, { until: number; answer: Promise<unknown> }>();

function forgetOld(now: number): void {
  for (const [id, { until }] of answers) {
    if (until > now && answers.size < MAX_REMEMBERED) return;
    answers.delete(id);
  }
}

/** Runs a call, unless the same one is under way or has lately succeeded: then it gives that one's answer. */
export async function answerOnce<Answer extends { ok: boolean }>(
  clock: Clock,
  call: { sessionId: string; testMode: boolean; key: string; path: string; input: unknown },
  run: () => Promise<Answer>,
): Promise<Answer> {
  const now = clock.now().getTime();
  forgetOld(now);
  const id = sha256(JSON.stringify(call));
  const earlier = answers.get(id);
  if (earlier && earlier.until > now) return earlier.answer as Promise<Answer>;

  const answer = run();
  answers.set(id, { until: now + REMEMBER_MS, answer });
  if (!(await answer).ok) answers.delete(id);
  return answer;
}
