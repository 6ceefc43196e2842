import * as z from 'zod';
import type { Context } from '#server/platform/context.ts';
import { readSettings, reviseSettings } from '../settings/setting.ts';

const linkSettings = {
  key: 'client-links',
  schema: z.object({ version: z.int().default(1), enabled: z.boolean().default(false) }),
};

interface LinkSettings {
  version: number;
  /** Whether links other than those for signing work. */
  enabled: boolean;
  /** Whether a link leads anywhere from outside the office. */
  reachable: boolean;
}

const LOCAL_NAME = /^[^.]+$|\.(localhost|local|lan|internal|home\.arpa)$/;
const LOCAL_IPV4 = /^(0|10|127|169\.254|192\.168|172\.(1[6-9]|2\d|3[01]))(\.\d+)+$/;
const LOCAL_IPV6 = /^\[(::1?\]|f[cd][\da-f]{2}:|fe[89ab][\da-f]:)/;

function isPublicAddress(url: string | undefined): boolean {
  if (!url) return false;
  const { hostname } = new URL(url);
  if (hostname.startsWith('[')) return !LOCAL_IPV6.test(hostname);
  return !LOCAL_NAME.test(hostname) && !LOCAL_IPV4.test(hostname);
}

export async function getLinkSettings(ctx: Context): Promise<LinkSettings> {
  return { ...(await readSettings(ctx, linkSettings)), reachable: isPublicAddress(ctx.config.PUBLIC_URL) };
}

export async function switchClientLinks(
  ctx: Context,
  { enabled, version }: Omit<LinkSettings, 'reachable'>,
): Promise<LinkSettings> {
  await reviseSettings(ctx, linkSettings, version, () => ({ enabled }));
  return getLinkSettings(ctx);
}
