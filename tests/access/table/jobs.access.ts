import { ADMIN } from '../roles.ts';

export default {
  'jobs.overview': ADMIN,
  'jobs.run': ADMIN,
  'jobs.retry': ADMIN,
};
