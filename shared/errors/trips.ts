import type { Refusals } from './refusals.ts';

export const tripsErrors = {} as const satisfies Refusals;
