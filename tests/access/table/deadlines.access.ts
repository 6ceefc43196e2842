import { OFFICE } from '../roles.ts';

export default {
  'deadlines.list': OFFICE,
};
