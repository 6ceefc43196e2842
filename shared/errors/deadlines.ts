import type { Refusals } from './refusals.ts';

export const deadlinesErrors = {} as const satisfies Refusals;
