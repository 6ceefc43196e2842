import { createContext, use } from 'react';
import { MINUTE_MS } from '#shared/days.ts';
import { type Access, can, isAdmin, type Permission } from '#shared/permissions.ts';
import type { Loadable } from '#web/ui/states.tsx';
import { type RouterOutputs, trpc } from './trpc.ts';

export type Session = RouterOutputs['auth']['me'];
export type Viewer = NonNullable<Session['user']>;

export const ViewerContext = createContext<Viewer | null>(null);

export function useSession(): Loadable<Session> {
  return trpc.auth.me.useQuery(undefined, { staleTime: 5 * MINUTE_MS });
}

/** The signed-in person. Only for pages inside the shell. */
export function useViewer(): Viewer {
  const viewer = use(ViewerContext);
  if (!viewer) throw new Error('useViewer needs a page inside the shell.');
  return viewer;
}

/** Decides only what to show. The server checks every call for itself. */
export function useCan(): (permission: Permission) => boolean {
  const viewer = useViewer();
  return (permission) => can(viewer, permission);
}

/** What a page asks for: any one of these. With none, being signed in is enough. */
export type Needs = readonly (Permission | 'admin')[];

export function meets(viewer: Access, needs: Needs): boolean {
  return needs.length === 0 || needs.some((need) => (need === 'admin' ? isAdmin(viewer) : can(viewer, need)));
}

export function useIsDemo(): boolean {
  return useSession().data?.pausedFor === 'demo';
}
