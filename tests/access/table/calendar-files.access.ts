import { AGENTS, ANYONE, SIGNED_IN } from '../roles.ts';

export default {
  'calendarFeed.status': SIGNED_IN,
  'calendarFeed.create': AGENTS,
  'calendarFeed.revoke': SIGNED_IN,
  'POST /files/calendar/preview': AGENTS,
  'POST /files/calendar/import': AGENTS,
  'POST /files/calendar/export': AGENTS,
  'GET /files/calendar/feed/:token/lakbay.ics': ANYONE,
};
