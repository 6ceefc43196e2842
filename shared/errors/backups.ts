import type { Refusals } from './refusals.ts';

export const backupsErrors = {} as const satisfies Refusals;
