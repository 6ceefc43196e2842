import { AGENTS, OFFICE } from '../roles.ts';

export default {
  'calendar.window': AGENTS,
  'calendar.birthdays': OFFICE,
  'calendar.get': AGENTS,
  'calendar.create': AGENTS,
  'calendar.update': AGENTS,
  'calendar.remove': AGENTS,
  'calendar.restore': AGENTS,
  'calendar.holidays': AGENTS,
  'calendar.saveHolidays': AGENTS,
};
