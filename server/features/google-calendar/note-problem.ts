import { wasRefused } from '#server/integrations/google-calendar.ts';
import { AppError } from '#server/platform/errors.ts';
import { Unreadable } from '../calendar-files/ics-components.ts';
import { type LinkKey, type Run, saveLink } from './run.ts';

const isRace = (error: unknown): boolean =>
  wasRefused(error, 412) || (error instanceof AppError && error.code === 'STALE_VERSION');

/** One event that cannot be synced holds up no other. It waits for its next edit, or for "Sync now". */
export async function noteProblem(
  ctx: Run,
  link: LinkKey & { eventVersion?: number | null },
  work: () => Promise<void>,
): Promise<void> {
  try {
    await work();
  } catch (error) {
    if (isRace(error)) return saveLink(ctx, link, { isStale: true });
    if (!(error instanceof Unreadable || error instanceof AppError || wasRefused(error))) throw error;
    await saveLink(ctx, link, { problem: error.message, isStale: false, version: link.eventVersion ?? 0 });
  }
}
