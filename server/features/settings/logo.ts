import { type Context, inTransaction } from '#server/platform/context.ts';
import { found } from '#server/platform/errors.ts';
import { recordEvent } from '#server/platform/events.ts';
import { storeImage } from '#server/platform/storage/images.ts';
import { discardFile, type FileContent, readStoredFile } from '#server/platform/storage/stored-files.ts';
import { agencySettings, type AgencyView, getAgency } from './agency.ts';
import { lockSettings, readSettings, writeSettings } from './setting.ts';

/** Leaves the version alone: a new logo overwrites nothing that someone is typing. */
function replaceLogo(ctx: Context, logoId: string | null): Promise<AgencyView> {
  return inTransaction(ctx, async (ctx) => {
    const { logoId: former } = await lockSettings(ctx, agencySettings);
    if (former !== logoId) {
      await writeSettings(ctx, agencySettings, { logoId });
      await recordEvent(ctx, logoId ? 'settings.logo_changed' : 'settings.logo_removed', {
        id: agencySettings.key,
      });
      if (former) await discardFile(ctx, former);
    }
    return getAgency(ctx);
  });
}

export function uploadLogo(ctx: Context, upload: unknown): Promise<AgencyView> {
  return storeImage(ctx, upload, (ctx, file) => replaceLogo(ctx, file.id));
}

export function removeLogo(ctx: Context): Promise<AgencyView> {
  return replaceLogo(ctx, null);
}

/** Anyone may see the logo, so the id must be the logo's and no other file's. */
export async function readLogo(ctx: Context, id: string): Promise<FileContent> {
  const { logoId } = await readSettings(ctx, agencySettings);
  return readStoredFile(ctx, found(logoId === id ? id : null, 'logo'));
}
