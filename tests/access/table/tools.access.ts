import { ADMIN } from '../roles.ts';

const USERS = `${ADMIN} manager staff accountant bookkeeper developer`;

export default {
  'tools.checkPassport': USERS,
  'tools.cities': USERS,
};
