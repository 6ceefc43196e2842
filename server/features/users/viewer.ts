import type { Context } from '#server/platform/context.ts';
import { type Pause, readPause } from '#server/platform/outgoing.ts';
import { avatarPath } from '#shared/features/users.ts';
import type { Permission } from '#shared/permissions.ts';
import { getAgency } from '../settings/agency.ts';
import { needsSetUp } from './first-admin.ts';
import { userView, type UserView } from './user-view.ts';

export interface Viewer {
  user: (UserView & { permissions: Permission[]; testMode: boolean; avatarUrl: string | null }) | null;
  agency: { name: string; tagline: string; logoUrl: string | null };
  needsSetUp: boolean;
  /** Why nothing is being sent. Told only to someone who is signed in. */
  pausedFor: Pause['reason'] | null;
}

/** Who is at the browser, and what even the sign-in page may know. */
export async function getViewer(ctx: Context): Promise<Viewer> {
  const { id, permissions, testMode } = ctx.actor;
  const user = id ? await ctx.db.user.findUnique({ where: { id } }) : null;
  const { name, tagline, logoUrl } = await getAgency(ctx);
  return {
    user: user && {
      ...userView(user),
      permissions: [...permissions],
      testMode,
      avatarUrl: user.avatarId && avatarPath(user.avatarId),
    },
    agency: { name, tagline, logoUrl },
    needsSetUp: !user && (await needsSetUp(ctx)),
    pausedFor: user && ((await readPause(ctx))?.reason ?? null),
  };
}
