import { ADMIN } from '../roles.ts';

export default {
  'assistant.ask': ADMIN,
  'assistant.conversation': ADMIN,
  'assistant.clear': ADMIN,
  'assistant.confirm': ADMIN,
  'assistant.dismiss': ADMIN,
  'assistant.log': ADMIN,
  'assistant.setUp': ADMIN,
  'assistant.save': ADMIN,
  'assistant.turnOff': ADMIN,
  'standing.atEndOf': ADMIN,
  'POST /assistant/stream': ADMIN,
};
