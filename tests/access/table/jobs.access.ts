import { ADMIN } from '../roles.ts';

export default {
  'jobs.run': ADMIN,
};
