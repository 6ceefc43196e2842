import type { Refusals } from './refusals.ts';

export const payablesErrors = {} as const satisfies Refusals;
