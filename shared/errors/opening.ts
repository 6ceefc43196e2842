import type { Refusals } from './refusals.ts';

export const openingErrors = {} as const satisfies Refusals;
