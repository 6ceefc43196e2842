import type { Refusals } from './refusals.ts';

export const bookingsErrors = {} as const satisfies Refusals;
