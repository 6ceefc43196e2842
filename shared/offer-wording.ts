import { type Day, formatDay } from './days.ts';
import { plural } from './text.ts';

/** `Apr 10, 2027 – Apr 14, 2027`, or as much of that as is known. */
export function formatDates({ startDate, endDate }: Record<'startDate' | 'endDate', Day | null>): string {
  if (!startDate) return endDate ? `Until ${formatDay(endDate)}` : '';
  return [...new Set([startDate, endDate ?? startDate])].map(formatDay).join(' – ');
}

export function formatParty({ adults, children }: Record<'adults' | 'children', number | null>): string {
  const groups = [adults && plural(adults, 'adult'), children && plural(children, 'child', 'children')];
  return groups.filter(Boolean).join(', ');
}

/** A typed list, one item a line, without the dashes or bullets that people start them with. */
export function listItems(text: string | null): string[] {
  const lines = text?.split(/[\r\n]+/) ?? [];
  return lines.map((line) => line.replace(/^\s*(?:•|[-–*](?=\s|$))/, '').trim()).filter(Boolean);
}
