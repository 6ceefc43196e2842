import type { Refusals } from './refusals.ts';

export const cancellationErrors = {} as const satisfies Refusals;
