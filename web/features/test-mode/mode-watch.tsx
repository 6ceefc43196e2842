import { type ReactNode, Suspense, useEffect } from 'react';
import { trpc } from '#web/app/trpc.ts';
import { useViewer } from '#web/app/viewer.ts';
import { lazily } from '#web/ui/lazy.ts';
import { showsTestMode, SWITCHED_AT } from '#web/ui/shown-mode.ts';

const ModeBanner = lazily(async () => (await import('./mode-banner.tsx')).ModeBanner);

/** Hears of a switch in another tab, and loads the banner only for those who need it. */
export function ModeWatch(): ReactNode {
  const { testMode } = useViewer();
  const utils = trpc.useUtils();

  useEffect(() => {
    const check = ({ key }: StorageEvent): unknown => key === SWITCHED_AT && utils.auth.me.invalidate();
    addEventListener('storage', check);
    return () => removeEventListener('storage', check);
  }, [utils]);

  return <Suspense>{(testMode || showsTestMode()) && <ModeBanner />}</Suspense>;
}
