import { AGENTS, ANYONE, MANAGERS, OFFICE } from '../roles.ts';

export default {
  'emailTemplates.list': `${OFFICE} developer`,
  'emailTemplates.preview': `${OFFICE} developer`,
  'emailTemplates.create': MANAGERS,
  'emailTemplates.update': MANAGERS,
  'emailTemplates.remove': MANAGERS,
  'emailTemplates.restore': MANAGERS,
  'subscription.open': ANYONE,
  'subscription.unsubscribe': ANYONE,
  'subscription.resubscribe': ANYONE,
  'POST /unsubscribe/:token': ANYONE,
  'automation.list': AGENTS,
  'automation.next': AGENTS,
  'automation.sent': AGENTS,
  'automation.update': MANAGERS,
  'birthdays.switches': AGENTS,
  'birthdays.upcoming': OFFICE,
  'birthdays.switch': MANAGERS,
  'birthdays.run': MANAGERS,
};
