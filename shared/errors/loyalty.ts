import type { Refusals } from './refusals.ts';

export const loyaltyErrors = {} as const satisfies Refusals;
