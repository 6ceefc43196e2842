import { Box } from '@chakra-ui/react';
import { type ReactNode, Suspense, useState } from 'react';
import { Navigate, useLocation } from 'react-router';
import { lazily } from '#web/ui/lazy.ts';
import { Loaded } from '#web/ui/states.tsx';
import { mayOpen, SECTIONS } from './sections.ts';
import { ShellSkeleton } from './shell/shell-skeleton.tsx';
import { meets, type Needs, type Session, useSession, useViewer, ViewerContext } from './viewer.ts';

const Shell = lazily(async () => (await import('./shell/shell.tsx')).Shell);

function ShellOrSignIn({ session }: { session: Session }): ReactNode {
  const { pathname, search, hash } = useLocation();
  // When the session ends the forms stay mounted, for SessionWatch to take their typing before it leaves the page.
  const [viewer, setViewer] = useState(session.user);
  if (session.user !== viewer && session.user && (!viewer || viewer.id === session.user.id))
    setViewer(session.user);

  if (!viewer) return <Navigate replace to="/auth" state={{ from: pathname + search + hash }} />;
  return (
    <ViewerContext value={viewer}>
      <Suspense fallback={<ShellSkeleton />}>
        <Shell agencyName={session.agency.name} />
      </Suspense>
    </ViewerContext>
  );
}

export function SignedIn(): ReactNode {
  return (
    <Box minH="100dvh">
      <Loaded query={useSession()} skeleton={<ShellSkeleton />}>
        {(session) => <ShellOrSignIn session={session} />}
      </Loaded>
    </Box>
  );
}

export function Permitted({ needs, children }: { needs: Needs; children: ReactNode }): ReactNode {
  const viewer = useViewer();
  const { pathname } = useLocation();
  if (meets(viewer, needs)) return children;

  // Signing in and Access Denied both lead to `/`, so someone with no dashboard goes on to a page that they do have.
  const home = SECTIONS.find((section) => mayOpen(viewer, section))?.path ?? '/profile';
  return <Navigate replace to={pathname === '/' ? home : '/access-denied'} />;
}
