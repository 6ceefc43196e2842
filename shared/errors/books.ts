import type { Refusals } from './refusals.ts';

export const booksErrors = {} as const satisfies Refusals;
