import { ADMIN, SIGNED_IN } from '../roles.ts';

const READERS = `${ADMIN} developer`;

export default {
  'knowledge.sections': READERS,
  'knowledge.section': READERS,
  'knowledge.search': READERS,
  'knowledge.plans': READERS,
  'help.sections': SIGNED_IN,
  'help.section': SIGNED_IN,
  'help.search': SIGNED_IN,
};
