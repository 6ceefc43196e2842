import type { RouterOutputs } from '#web/app/trpc.ts';

export type Summary = RouterOutputs['dashboard']['summary'];
