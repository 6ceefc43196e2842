import { syncOnConnecting } from '../features/google-calendar/own-sync.ts';
import { googleCalendarRouter } from '../features/google-calendar/router.ts';
import type { Mount } from './mount.ts';

export const googleCalendarMount = {
  procedures: { googleCalendar: googleCalendarRouter },
  routes: [],
  handlers: [syncOnConnecting],
} satisfies Mount;
