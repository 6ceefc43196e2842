import { Box } from '@chakra-ui/react';
import { type ReactNode, Suspense, useState } from 'react';
import { Navigate, useLocation } from 'react-router';
import type { Permission } from '#shared/permissions.ts';
import { lazily } from '#web/ui/lazy.ts';
import { Loaded } from '#web/ui/states.tsx';
import { unsavedForms } from '#web/ui/unsaved-work.tsx';
import { ShellSkeleton } from './shell/shell-skeleton.tsx';
import { type Session, useCan, useSession, ViewerContext } from './viewer.ts';

const Shell = lazily(async () => (await import('./shell/shell.tsx')).Shell);

function ShellOrSignIn({ session }: { session: Session }): ReactNode {
  const { pathname, search, hash } = useLocation();
  const [lastViewer, setLastViewer] = useState(session.user);
  if (session.user && session.user !== lastViewer) setLastViewer(session.user);

  // A half-written form stays on screen when the session ends: the person can sign in from another tab and save it.
  const viewer = session.user ?? (unsavedForms.size > 0 ? lastViewer : null);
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

export function Permitted({
  needs,
  children,
}: {
  needs: readonly Permission[];
  children: ReactNode;
}): ReactNode {
  const can = useCan();
  return needs.some(can) ? children : <Navigate replace to="/access-denied" />;
}
