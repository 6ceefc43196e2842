import { ADMIN, SIGNED_IN } from '../roles.ts';

export default {
  'dashboard.summary': SIGNED_IN,
  'dashboard.dismissSetUp': ADMIN,
};
