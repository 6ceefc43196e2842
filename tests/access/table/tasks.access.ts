import { AGENTS } from '../roles.ts';

export default {
  'tasks.list': AGENTS,
  'tasks.counts': AGENTS,
  'tasks.get': AGENTS,
  'tasks.create': AGENTS,
  'tasks.update': AGENTS,
  'tasks.move': AGENTS,
  'tasks.reschedule': AGENTS,
  'tasks.trash': AGENTS,
  'tasks.restore': AGENTS,
  'checklists.list': AGENTS,
  'checklists.get': AGENTS,
  'checklists.create': AGENTS,
  'checklists.update': AGENTS,
  'checklists.trashed': AGENTS,
  'checklists.trash': AGENTS,
  'checklists.restore': AGENTS,
  'checklists.applied': AGENTS,
  'checklists.add': AGENTS,
  'checklists.remove': AGENTS,
};
