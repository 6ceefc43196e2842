import type { Context, UserContext } from '#server/platform/context.ts';
import type { Prisma } from '#server/platform/db/client.ts';
import type { GoogleGrant, GoogleUse } from '#server/platform/generated/client.ts';
import type { Permission } from '#shared/permissions.ts';
import { readGoogleApp } from './google-app.ts';

interface Use {
  label: string;
  scopes: string[];
  /** How its OAuth state begins. */
  state: string;
  /** What its owner must still hold. */
  needs: Permission;
}

const SCOPE = 'https://www.googleapis.com/auth/';

export const USES: Record<GoogleUse, Use> = {
  mail: {
    label: 'Gmail',
    scopes: [`${SCOPE}gmail.send`, `${SCOPE}gmail.readonly`, `${SCOPE}userinfo.email`],
    state: 'gmail_alias',
    needs: 'emails:create',
  },
  calendar: {
    label: 'Google Calendar',
    scopes: [`${SCOPE}calendar.events`, `${SCOPE}userinfo.email`],
    state: 'oauth_callback',
    needs: 'operations:view',
  },
};

/** The grants that may be used now: Google still accepts them, and their owners are active and permitted. */
export async function usableGrants(ctx: Context, use: GoogleUse): Promise<Prisma.GoogleGrantWhereInput> {
  const holders = await ctx.db.rolePermission.findMany({ where: { permission: USES[use].needs } });
  return {
    use,
    sealedRefreshToken: { not: null },
    user: { deactivatedAt: null, roles: { hasSome: ['admin', ...holders.map(({ role }) => role)] } },
  };
}

export interface GrantView {
  id: string;
  account: string;
  status: 'connected' | 'reconnect';
  problem: string | null;
}

export function grantView({ id, account, sealedRefreshToken, problem }: GoogleGrant): GrantView {
  return { id, account, status: sealedRefreshToken ? 'connected' : 'reconnect', problem };
}

export async function ownConnections(
  ctx: UserContext,
): Promise<{ isSetUp: boolean; calendar: GrantView | null }> {
  const calendar = await ctx.db.googleGrant.findFirst({ where: { userId: ctx.actor.id, use: 'calendar' } });
  return { isSetUp: (await readGoogleApp(ctx)) !== null, calendar: calendar && grantView(calendar) };
}
