import { AGENTS, FINANCE, OFFICE } from '../roles.ts';

export default {
  'changes.preview': OFFICE,
  'changes.make': OFFICE,
  'changes.request': AGENTS,
  'changes.drop': OFFICE,
  'changes.open': OFFICE,
  'changes.keepAsCredit': FINANCE,
  'closing.latest': OFFICE,
};
