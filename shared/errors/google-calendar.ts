import type { Refusals } from './refusals.ts';

export const googleCalendarErrors = {} as const satisfies Refusals;
