import { type Context, inTransaction } from '#server/platform/context.ts';
import { AppError, invalidField } from '#server/platform/errors.ts';
import type { GoogleUse } from '#server/platform/generated/client.ts';
import type { GoogleSetUpInput } from '#shared/features/google.ts';
import { readSettings, reviseSettings } from '../settings/setting.ts';
import { disconnect } from './disconnect.ts';
import { googleSettings, PURPOSES, readGoogleApp, redirectUri } from './google-app.ts';
import { grantView, type GrantView } from './grants.ts';

/** What is in force. The secret can be replaced, and never read. */
export interface GoogleSetUp {
  version: number;
  clientId: string | null;
  /** The environment sets it. */
  isFixed: boolean;
  redirectUri: string;
  connections: (GrantView & { use: GoogleUse; owner: string })[];
}

export async function getGoogleSetUp(ctx: Context): Promise<GoogleSetUp> {
  const grants = await ctx.db.googleGrant.findMany({
    include: { user: { select: { firstName: true, lastName: true } } },
    orderBy: [{ account: 'asc' }, { use: 'asc' }],
    take: 500,
  });
  return {
    version: (await readSettings(ctx, googleSettings)).version,
    clientId: (await readGoogleApp(ctx))?.clientId ?? null,
    isFixed: Boolean(ctx.config.GOOGLE_CLIENT_ID),
    redirectUri: redirectUri(ctx),
    connections: grants.map(({ user, ...grant }) => ({
      ...grantView(grant),
      use: grant.use,
      owner: `${user.firstName} ${user.lastName}`,
    })),
  };
}

export async function setUpGoogle(ctx: Context, input: GoogleSetUpInput): Promise<void> {
  if (ctx.config.GOOGLE_CLIENT_ID) throw new AppError('GOOGLE_SET_ON_SERVER');
  const { version, clientId, clientSecret } = input;
  await reviseSettings(ctx, googleSettings, version, (before) => {
    if (clientSecret) return { clientId, sealedSecret: ctx.vault.seal(PURPOSES.secret, clientSecret) };
    if (clientId !== before.clientId) throw invalidField('clientSecret', 'Enter the secret of this client');
    return {};
  });
}

export function turnOffGoogle(ctx: Context, version: number): Promise<void> {
  if (ctx.config.GOOGLE_CLIENT_ID) throw new AppError('GOOGLE_SET_ON_SERVER');
  return inTransaction(ctx, async (ctx) => {
    await reviseSettings(ctx, googleSettings, version, () => ({ clientId: '', sealedSecret: '' }));
    await disconnect(ctx, {});
  });
}
