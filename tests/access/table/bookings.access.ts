import { AGENTS, OFFICE } from '../roles.ts';

export default {
  'bookings.list': OFFICE,
  'bookings.get': OFFICE,
  'bookings.confirm': AGENTS,
};
