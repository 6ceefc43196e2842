import { adminOnly, signedIn } from '#server/platform/trpc.ts';
import {
  agencyChatInput,
  listDeliveriesInput,
  mobileInput,
  pushSetUpInput,
  smsSetUpInput,
  subscribeInput,
  telegramSetUpInput,
  testInput,
  turnOffInput,
} from '#shared/features/channels.ts';
import { byId } from '#shared/fields.ts';
import { listDeliveries } from './delivery-log.ts';
import {
  getOwnChannels,
  makeTelegramLink,
  removeBrowser,
  saveMobile,
  subscribeBrowser,
  unlinkTelegram,
} from './own-channels.ts';
import { findChats } from './poll-telegram.ts';
import { resendDelivery } from './resend-delivery.ts';
import { sendTestToAgencyChat, sendTestToSelf } from './send-test.ts';
import {
  chooseAgencyChat,
  getChannelSetUp,
  setUpPush,
  setUpSms,
  setUpTelegram,
  turnOffChannel,
} from './set-up-channels.ts';

export const channelsRouter = {
  setUp: adminOnly.query(({ ctx }) => getChannelSetUp(ctx)),
  saveTelegram: adminOnly
    .input(telegramSetUpInput)
    .mutation(({ ctx, input }) => setUpTelegram(ctx, input.version, input.token)),
  findChats: adminOnly.mutation(({ ctx }) => findChats(ctx)),
  saveAgencyChat: adminOnly.input(agencyChatInput).mutation(({ ctx, input }) => chooseAgencyChat(ctx, input)),
  testAgencyChat: adminOnly.mutation(({ ctx }) => sendTestToAgencyChat(ctx)),
  savePush: adminOnly
    .input(pushSetUpInput)
    .mutation(({ ctx, input }) => setUpPush(ctx, input.version, input.contact)),
  saveSms: adminOnly.input(smsSetUpInput).mutation(({ ctx, input }) => setUpSms(ctx, input)),
  turnOff: adminOnly.input(turnOffInput).mutation(({ ctx, input }) => turnOffChannel(ctx, input)),
  deliveries: adminOnly
    .meta({ polling: true })
    .input(listDeliveriesInput)
    .query(({ ctx, input }) => listDeliveries(ctx, input)),
  resend: adminOnly.input(byId).mutation(({ ctx, input }) => resendDelivery(ctx, input.id)),
};

export const ownChannelsRouter = {
  get: signedIn.meta({ polling: true }).query(({ ctx }) => getOwnChannels(ctx)),
  saveMobile: signedIn.input(mobileInput).mutation(({ ctx, input }) => saveMobile(ctx, input.mobile)),
  linkTelegram: signedIn.mutation(({ ctx }) => makeTelegramLink(ctx)),
  unlinkTelegram: signedIn.mutation(({ ctx }) => unlinkTelegram(ctx)),
  subscribe: signedIn.input(subscribeInput).mutation(({ ctx, input }) => subscribeBrowser(ctx, input)),
  removeBrowser: signedIn.input(byId).mutation(({ ctx, input }) => removeBrowser(ctx, input.id)),
  sendTest: signedIn.input(testInput).mutation(({ ctx, input }) => sendTestToSelf(ctx, input.channel)),
};
