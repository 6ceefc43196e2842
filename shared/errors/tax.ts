import type { Refusals } from './refusals.ts';

export const taxErrors = {} as const satisfies Refusals;
