import type { Refusals } from './refusals.ts';

export const calendarFilesErrors = {} as const satisfies Refusals;
