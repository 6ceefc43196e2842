import { AGENTS } from '../roles.ts';

export default {
  'googleCalendar.status': AGENTS,
  'googleCalendar.syncNow': AGENTS,
  'googleCalendar.setBirthdays': AGENTS,
};
