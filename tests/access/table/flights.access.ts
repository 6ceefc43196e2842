import { MANAGERS, OFFICE } from '../roles.ts';

export default {
  'trips.readFlights': OFFICE,
  'trips.airports': OFFICE,
  'POST /files/exports/trips': MANAGERS,
  'POST /files/exports/tasks': MANAGERS,
  'POST /files/exports/members': MANAGERS,
};
