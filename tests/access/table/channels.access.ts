import { ADMIN, SIGNED_IN } from '../roles.ts';

export default {
  'channels.setUp': ADMIN,
  'channels.saveTelegram': ADMIN,
  'channels.findChats': ADMIN,
  'channels.saveAgencyChat': ADMIN,
  'channels.testAgencyChat': ADMIN,
  'channels.savePush': ADMIN,
  'channels.saveSms': ADMIN,
  'channels.turnOff': ADMIN,
  'channels.deliveries': ADMIN,
  'channels.resend': ADMIN,
  'ownChannels.get': SIGNED_IN,
  'ownChannels.saveMobile': SIGNED_IN,
  'ownChannels.linkTelegram': SIGNED_IN,
  'ownChannels.unlinkTelegram': SIGNED_IN,
  'ownChannels.subscribe': SIGNED_IN,
  'ownChannels.removeBrowser': SIGNED_IN,
  'ownChannels.sendTest': SIGNED_IN,
};
