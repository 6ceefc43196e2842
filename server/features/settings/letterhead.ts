import type { Context } from '#server/platform/context.ts';
import type { Letterhead } from '#server/platform/pdf/document.ts';
import { readStoredFile } from '#server/platform/storage/stored-files.ts';
import { agencySettings } from './agency.ts';
import { readSettings } from './setting.ts';

async function logoBytes(ctx: Context, id: string): Promise<Buffer | null> {
  try {
    return (await readStoredFile(ctx, id)).bytes;
  } catch (error) {
    ctx.log.warn({ error }, 'The logo could not be read, so a PDF goes without it');
    return null;
  }
}

/** The head of every PDF. It reads a file, so call it outside any transaction. */
export async function readLetterhead(ctx: Context): Promise<Letterhead> {
  const { name, address, phone, email, website, tin, logoId } = await readSettings(ctx, agencySettings);
  const lines = [[address], [phone, email], [website, tin && `TIN ${tin}`]];
  return {
    name,
    details: lines.map((parts) => parts.filter(Boolean).join(' · ')).filter(Boolean),
    logo: logoId ? await logoBytes(ctx, logoId) : null,
  };
}
