import { ADMIN, ANYONE, MANAGERS, OFFICE, SIGNED_IN } from '../roles.ts';

export default {
  'settings.agency': `${OFFICE} developer`,
  'settings.updateAgency': MANAGERS,
  'settings.removeLogo': MANAGERS,
  'clientLinks.settings': SIGNED_IN,
  'clientLinks.updateSettings': ADMIN,
  'GET /healthz': ANYONE,
  'POST /files/logo': MANAGERS,
  'GET /files/logo/:id': ANYONE,
};
