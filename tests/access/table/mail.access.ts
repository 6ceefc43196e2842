import { ADMIN, AGENTS } from '../roles.ts';

export default {
  'emails.list': AGENTS,
  'emails.send': AGENTS,
  'mail.setUp': ADMIN,
  'mail.save': ADMIN,
  'mail.turnOff': ADMIN,
  'mail.sendTest': ADMIN,
  'mail.deliveries': ADMIN,
  'mail.resend': ADMIN,
};
