import {
  dueCalendars,
  syncCalendar,
  syncCalendarJob,
} from '#server/features/google-calendar/sync-calendar.ts';
import { defineJob } from '../job.ts';

export const syncCalendars = defineJob({
  type: syncCalendarJob,
  run: ({ ctx }, { grantId }) => syncCalendar(ctx, grantId),
  due: dueCalendars,
});
