import type { Refusals } from './refusals.ts';

export const tasksErrors = {} as const satisfies Refusals;
