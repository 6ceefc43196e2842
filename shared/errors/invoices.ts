import type { Refusals } from './refusals.ts';

export const invoicesErrors = {} as const satisfies Refusals;
