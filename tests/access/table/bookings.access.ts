import { AGENTS, OFFICE } from '../roles.ts';

export default {
  'bookings.list': OFFICE,
  'bookings.get': OFFICE,
  'bookings.create': AGENTS,
  'bookings.update': AGENTS,
  'bookings.confirm': AGENTS,
  'bookings.addTravellers': AGENTS,
  'bookings.trackTraveller': AGENTS,
  'bookings.removeTraveller': AGENTS,
  'bookings.updateLine': AGENTS,
  'GET /pdf/vouchers/:id': OFFICE,
};
