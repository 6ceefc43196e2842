import { AGENTS, MANAGERS } from '../roles.ts';

export default {
  'campaigns.list': AGENTS,
  'campaigns.get': AGENTS,
  'campaigns.audience': AGENTS,
  'campaigns.results': AGENTS,
  'campaigns.recipients': AGENTS,
  'campaigns.limits': AGENTS,
  'campaigns.create': MANAGERS,
  'campaigns.update': MANAGERS,
  'campaigns.delete': MANAGERS,
  'campaigns.sendTest': MANAGERS,
  'campaigns.send': MANAGERS,
  'campaigns.unschedule': MANAGERS,
  'campaigns.pause': MANAGERS,
  'campaigns.resume': MANAGERS,
  'campaigns.cancel': MANAGERS,
  'campaigns.retryFailed': MANAGERS,
  'campaigns.setLimits': MANAGERS,
};
