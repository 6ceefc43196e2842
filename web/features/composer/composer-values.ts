import * as z from 'zod';
import { submitEmailInput } from '#shared/features/mailbox.ts';
import type { RouterOutputs } from '#web/app/trpc.ts';

export type Beginning = RouterOutputs['emails']['begin'];
export type Attached = Beginning['values']['attachments'][number];

/** The Philippines keeps no summer time. */
const MANILA_OFFSET = '+08:00';

export const composerSchema = submitEmailInput.extend({
  attachments: z.custom<Attached[]>(),
  /** A time on Manila's clocks, or null for now. */
  sendAt: z
    .string()
    .regex(/^\d{4}-\d\d-\d\dT\d\d:\d\d$/, 'Enter a day and a time')
    .transform((local) => new Date(`${local}:00${MANILA_OFFSET}`).toISOString())
    .nullable(),
});
export type ComposerValues = z.input<typeof composerSchema>;
