import { SIGNED_IN } from '../roles.ts';

export default {
  'testMode.set': SIGNED_IN,
  'testMode.counts': SIGNED_IN,
  'testMode.clear': SIGNED_IN,
};
