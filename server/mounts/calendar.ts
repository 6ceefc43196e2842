import { calendarRouter } from '../features/calendar/router.ts';
import type { Mount } from './mount.ts';

export const calendarMount = {
  procedures: { calendar: calendarRouter },
  routes: [],
  handlers: [],
} satisfies Mount;
