import * as z from 'zod';
import type { GoogleApp } from '#server/integrations/google.ts';
import { publicUrl } from '#server/platform/config.ts';
import type { Context } from '#server/platform/context.ts';
import { CALLBACK_PATH } from '#shared/features/google.ts';
import { readSettings } from '../settings/setting.ts';

export const PURPOSES = {
  secret: 'google client secret',
  token: 'google token',
  verifier: 'google code verifier',
};

export const googleSettings = {
  key: 'google',
  schema: z.object({
    version: z.int().default(1),
    clientId: z.string().default(''),
    sealedSecret: z.string().default(''),
  }),
};

export function redirectUri(ctx: Context): string {
  return publicUrl(ctx.config) + CALLBACK_PATH;
}

/** The agency's OAuth client, or null when none is set up. The environment wins over Settings. */
export async function readGoogleApp(ctx: Context): Promise<GoogleApp | null> {
  const { GOOGLE_CLIENT_ID, GOOGLE_CLIENT_SECRET, GOOGLE_API_ROOT } = ctx.config;
  const place = { redirectUri: redirectUri(ctx), root: GOOGLE_API_ROOT };
  if (GOOGLE_CLIENT_ID && GOOGLE_CLIENT_SECRET)
    return { ...place, clientId: GOOGLE_CLIENT_ID, clientSecret: GOOGLE_CLIENT_SECRET };
  const { clientId, sealedSecret } = await readSettings(ctx, googleSettings);
  if (!sealedSecret) return null;
  return { ...place, clientId, clientSecret: ctx.vault.open(PURPOSES.secret, sealedSecret) };
}
