import type { Refusals } from './refusals.ts';

export const marketingErrors = {} as const satisfies Refusals;
