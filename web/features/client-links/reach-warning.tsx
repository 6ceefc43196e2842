import type { ReactNode } from 'react';
import { trpc } from '#web/app/trpc.ts';
import { useIsDemo } from '#web/app/viewer.ts';
import { Notice } from '#web/ui/notice.tsx';

/** Goes wherever a client's link is sent or copied. */
export function ReachWarning(): ReactNode {
  const isDemo = useIsDemo();
  if (trpc.clientLinks.settings.useQuery().data?.reachable !== false) return null;
  if (isDemo)
    return <Notice tone="info">In the demo, a client’s link opens only where the demo does.</Notice>;
  return (
    <Notice tone="warning">
      Clients cannot open links yet: Lakbay has no public address, so they work only on this computer or
      network. An administrator can set PUBLIC_URL on the server.
    </Notice>
  );
}
