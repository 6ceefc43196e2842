import { addDays, type Day, dayToDate, isDay } from '#shared/days.ts';
import type { TaskPriority } from '#shared/features/tasks.ts';
import { readDay } from '#web/ui/form/read-day.ts';

const WEEKDAYS = ['sunday', 'monday', 'tuesday', 'wednesday', 'thursday', 'friday', 'saturday'];
const PRIORITY = /\s!(low|medium|high|urgent)(?=\s|$)/i;

export interface QuickTask {
  title: string;
  dueDate?: Day;
  priority?: TaskPriority;
}

/** A date with no year is the next to come. */
function namedDate(words: string, today: Day): Day | undefined {
  const date = /[a-z]{3}/.test(words) ? readDay(words) : null;
  if (!date || isDay(date)) return date ?? undefined;
  const year = Number(today.slice(0, 4));
  return [year, year + 1]
    .map((each) => `${each}${date.slice(1)}`)
    .filter(isDay)
    .find((day) => day >= today);
}

function dayIn(phrase: string, today: Day): Day | undefined {
  const [, lead, words = ''] = /^(on |by )?(.*)$/.exec(phrase) ?? [];
  if (words === 'today' || words === 'tomorrow') return addDays(today, words === 'today' ? 0 : 1);
  const [, count, unit] = /^in (\d{1,3}) (day|week)s?$/.exec(words) ?? [];
  if (count) return addDays(today, Number(count) * (unit === 'week' ? 7 : 1));
  // Without "on" or "by", "Black Friday" and "flight of May 5" are part of the title.
  if (!lead) return undefined;
  const weekday = WEEKDAYS.indexOf(words);
  if (weekday >= 0) return addDays(today, (weekday - dayToDate(today).getUTCDay() + 7) % 7 || 7);
  return namedDate(words, today);
}

/** Reads `Call the embassy by Friday !high`: a day at the end of the line, and a priority after a `!`. */
export function readQuickTask(typed: string, today: Day): QuickTask {
  const priority = PRIORITY.exec(typed)?.[1]?.toLowerCase() as TaskPriority | undefined;
  const words = typed.replace(PRIORITY, '').trim().split(/\s+/);
  for (let length = Math.min(4, words.length - 1); length > 0; length -= 1) {
    const dueDate = dayIn(words.slice(-length).join(' ').toLowerCase(), today);
    if (dueDate) return { title: words.slice(0, -length).join(' '), dueDate, priority };
  }
  return { title: words.join(' '), priority };
}
