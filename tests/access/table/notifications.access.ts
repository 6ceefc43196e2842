import { SIGNED_IN } from '../roles.ts';

export default {
  'notifications.list': SIGNED_IN,
  'notifications.unreadCount': SIGNED_IN,
  'notifications.markRead': SIGNED_IN,
  'notifications.markAllRead': SIGNED_IN,
  'notifications.delete': SIGNED_IN,
  'notifications.settings': SIGNED_IN,
  'notifications.saveSetting': SIGNED_IN,
};
