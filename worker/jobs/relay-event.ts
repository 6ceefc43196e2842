import { eventJob, handleEvent, pendingEvents } from '#server/platform/events.ts';
import { defineJob } from '../job.ts';

const EVENTS_PER_SWEEP = 1000;

export const relayEvent = defineJob({
  type: eventJob,
  run: ({ ctx, eventHandlers }, { eventId }) => handleEvent(ctx, eventHandlers, eventId),
  due: (ctx) => pendingEvents(ctx, EVENTS_PER_SWEEP),
});
