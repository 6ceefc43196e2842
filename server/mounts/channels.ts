import { channelsRouter, ownChannelsRouter } from '#server/features/channels/router.ts';
import type { Mount } from './mount.ts';

export const channelsMount = {
  procedures: { channels: channelsRouter, ownChannels: ownChannelsRouter },
  routes: [],
  handlers: [],
} satisfies Mount;
