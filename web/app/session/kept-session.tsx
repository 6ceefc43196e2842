import { type ReactNode, Suspense, useState } from 'react';
import { Outlet, useLocation } from 'react-router';
import { DAY_MS } from '#shared/days.ts';
import { lazily } from '#web/ui/lazy.ts';
import { pinMode } from '#web/ui/shown-mode.ts';
import { useSession } from '../viewer.ts';

const SessionWatch = lazily(async () => (await import('./session-watch.tsx')).SessionWatch);
const AccessNotice = lazily(async () => (await import('./access-notice.tsx')).AccessNotice);

const LAST_SHOWN = 'disclaimer_last_shown';

function DailyNotice(): ReactNode {
  const [isDue, setDue] = useState(
    () => Date.now() - (Number(localStorage.getItem(LAST_SHOWN)) || 0) >= DAY_MS,
  );

  function close(): void {
    localStorage.setItem(LAST_SHOWN, String(Date.now()));
    setDue(false);
  }
  return isDue && <AccessNotice onClose={close} />;
}

/** Around every page that a signed-in person sees. A page load belongs to one user: the first. */
export function KeptSession(): ReactNode {
  const { pathname } = useLocation();
  const user = useSession().data?.user;
  if (user) pinMode(user.testMode);
  const userId = user?.id;
  const [ownerId, setOwnerId] = useState(userId);
  if (userId && !ownerId) setOwnerId(userId);

  return (
    <>
      <Outlet />
      <Suspense>{ownerId && <SessionWatch userId={ownerId} hasEnded={userId !== ownerId} />}</Suspense>
      {/* It falls due between pages, never in the middle of typing. */}
      <Suspense>{ownerId && <DailyNotice key={pathname} />}</Suspense>
    </>
  );
}
