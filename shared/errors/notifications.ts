import type { Refusals } from './refusals.ts';

export const notificationsErrors = {} as const satisfies Refusals;
