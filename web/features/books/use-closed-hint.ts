import { formatDay, isDay, startOfMonth } from '#shared/days.ts';
import { trpc } from '#web/app/trpc.ts';

/** What to say under a date that falls in a closed month. */
export function useClosedHint(typed: unknown): string | undefined {
  const { data: closed } = trpc.closing.latest.useQuery();
  if (!closed || typeof typed !== 'string' || !isDay(typed)) return undefined;
  const open = startOfMonth(closed, 1);
  return typed < open ? `That month is closed, so this is booked on ${formatDay(open)}.` : undefined;
}
