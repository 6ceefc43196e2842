import type { Refusals } from './refusals.ts';

export const reportsErrors = {} as const satisfies Refusals;
