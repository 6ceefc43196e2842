import type { Refusals } from './refusals.ts';

export const testModeErrors = {} as const satisfies Refusals;
