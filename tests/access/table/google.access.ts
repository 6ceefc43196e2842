import { ADMIN, AGENTS, ANYONE, SIGNED_IN } from '../roles.ts';

export default {
  'google.setUp': ADMIN,
  'google.save': ADMIN,
  'google.turnOff': ADMIN,
  'google.own': SIGNED_IN,
  'google.connectCalendar': AGENTS,
  'google.disconnectCalendar': SIGNED_IN,
  'google.finish': ANYONE,
  'gmail.aliases': SIGNED_IN,
  'gmail.saveAlias': AGENTS,
  'gmail.connect': AGENTS,
  'gmail.syncNow': AGENTS,
  'gmail.removeAlias': SIGNED_IN,
};
