import type { Refusals } from './refusals.ts';

export const googleErrors = {} as const satisfies Refusals;
