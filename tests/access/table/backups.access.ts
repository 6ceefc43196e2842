import { ADMIN } from '../roles.ts';

export default {
  'backups.list': ADMIN,
  'backups.make': ADMIN,
  'backups.restored': ADMIN,
  'backups.raiseCounters': ADMIN,
  'backups.resume': ADMIN,
  'GET /files/backups/:name': ADMIN,
};
