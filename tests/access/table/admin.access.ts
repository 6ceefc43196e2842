import { ADMIN } from '../roles.ts';

const DASHBOARD = `${ADMIN} developer`;

export default {
  'admin.overview': DASHBOARD,
  'admin.features': DASHBOARD,
  'admin.integrations': ADMIN,
};
