import { adminOnly, signedIn } from '#server/platform/trpc.ts';
import { clientLinkSettingsInput } from '#shared/features/client-links.ts';
import { getLinkSettings, switchClientLinks } from './link-settings.ts';

export const clientLinksRouter = {
  settings: signedIn.query(({ ctx }) => getLinkSettings(ctx)),
  updateSettings: adminOnly
    .input(clientLinkSettingsInput)
    .mutation(({ ctx, input }) => switchClientLinks(ctx, input)),
};
