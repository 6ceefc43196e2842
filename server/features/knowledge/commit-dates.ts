import { execFile } from 'node:child_process';
import { existsSync } from 'node:fs';
import { basename, join } from 'node:path';
import { promisify } from 'node:util';
import type { Instant } from '#shared/days.ts';

const GIT_TIMEOUT_MS = 10_000;

/**
 * When each file in docs/ was last committed. A file's own time tells only when it was copied, so without the
 * whole history, as in an installed package or a shallow clone, no date is known.
 */
export async function readCommitDates(root: string): Promise<Map<string, Instant>> {
  const dates = new Map<string, Instant>();
  if (!existsSync(join(root, '.git', 'HEAD')) || existsSync(join(root, '.git', 'shallow'))) return dates;

  const log = await promisify(execFile)('git', ['log', '--format=%x00%cI', '--name-only', '--', 'docs'], {
    cwd: root,
    timeout: GIT_TIMEOUT_MS,
  }).catch(() => null);

  for (const commit of log?.stdout.split('\0') ?? []) {
    const [date = '', ...paths] = commit.split('\n').filter(Boolean);
    for (const file of paths.map((path) => basename(path))) {
      if (!dates.has(file)) dates.set(file, new Date(date).toISOString() as Instant);
    }
  }
  return dates;
}
