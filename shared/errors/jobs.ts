import type { Refusals } from './refusals.ts';

export const jobsErrors = {} as const satisfies Refusals;
