import type { Refusals } from './refusals.ts';

export const channelsErrors = {} as const satisfies Refusals;
