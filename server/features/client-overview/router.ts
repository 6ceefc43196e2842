import * as z from 'zod';
import { needs } from '#server/platform/trpc.ts';
import { addRecordNoteInput, timelineInput } from '#shared/features/client-overview.ts';
import { id } from '#shared/fields.ts';
import { addRecordNote } from './add-record-note.ts';
import { summariseClient } from './summary.ts';
import { readTimeline } from './timeline.ts';

export const clientOverviewRouter = {
  summary: needs('crm:view')
    .input(z.object({ clientId: id }))
    .query(({ ctx, input }) => summariseClient(ctx, input.clientId)),
  timeline: needs('crm:view', 'finance:view')
    .input(timelineInput)
    .query(({ ctx, input }) => readTimeline(ctx, input)),
  addRecordNote: needs('crm:edit', 'finance:edit')
    .input(addRecordNoteInput)
    .mutation(({ ctx, input }) => addRecordNote(ctx, input)),
};
