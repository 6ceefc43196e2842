import type { Refusals } from './refusals.ts';

export const birthdaysErrors = {} as const satisfies Refusals;
