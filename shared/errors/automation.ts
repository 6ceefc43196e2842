import type { Refusals } from './refusals.ts';

export const automationErrors = {} as const satisfies Refusals;
