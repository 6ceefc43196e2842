import { ADMIN } from '../roles.ts';

const DASHBOARD = `${ADMIN} developer`;

export default {
  'admin.overview': DASHBOARD,
  'admin.features': DASHBOARD,
  'admin.integrations': ADMIN,
  'audit.list': ADMIN,
  'audit.get': ADMIN,
  'audit.people': ADMIN,
  'POST /files/exports/audit-log': ADMIN,
};
