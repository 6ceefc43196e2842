import * as z from 'zod';
import { id, requiredText } from '../fields.ts';
import { listInput } from '../lists.ts';

const record = z.object({
  type: z.enum(['enquiry', 'quote', 'contract', 'booking', 'invoice', 'payment']),
  id,
});

/** A client's whole timeline, or the part of it that is about one record. */
export const timelineInput = listInput
  .pick({ limit: true, cursor: true })
  .extend({ clientId: id, recordId: id.optional() });
export type TimelineInput = z.output<typeof timelineInput>;

export const addRecordNoteInput = z.object({ record, body: requiredText(10_000) });
export type AddRecordNoteInput = z.output<typeof addRecordNoteInput>;
