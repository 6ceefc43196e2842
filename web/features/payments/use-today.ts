import { useState } from 'react';
import { type Day, manilaDay } from '#shared/days.ts';

/** The day in Manila when the screen opened. */
export function useToday(): Day {
  const [today] = useState(() => manilaDay(new Date()));
  return today;
}
