import type { Refusals } from './refusals.ts';

export const assistantErrors = {} as const satisfies Refusals;
