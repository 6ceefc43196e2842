import type { Refusals } from './refusals.ts';

export const calendarErrors = {} as const satisfies Refusals;
