import type { Refusals } from './refusals.ts';

export const dashboardErrors = {} as const satisfies Refusals;
